use crate::read::transition_matrix;

/// `title: names: row; row`, with `|` for a tab in the text. A `T` and a `~` in front tell of columns and of rounding.
fn read(text: &str) -> String {
    match transition_matrix(&text.replace('|', "\t")) {
        Ok(Some(it)) => {
            let rows: Vec<String> = it.rows.iter().map(|row| row.join(" ")).collect();
            let flags = ["T".repeat(it.is_transposed.into()), "~".repeat(it.is_rounded.into())].concat();
            format!("{flags}{}: {}: {}", it.title, it.names.join(","), rows.join("; "))
        }
        Ok(None) => "none".into(),
        Err(error) => error.to_string(),
    }
}

const ROWS: &str = "0.5 0.25 0.25; 0.5 0 0.5; 0.25 0.25 0.5";

#[test]
fn delimiters_decimal_commas_and_brackets_change_nothing() {
    for text in [
        "0.5,0.25,0.25\r\n0.5,0,0.5\r\n0.25,0.25,0.5\r\n",
        "0,5;0,25;0,25\n0,5;0;0,5\n0,25;0,25;0,5",
        "0,5 0,25 0,25\n0,5 0 0,5\n0,25 0,25 0,5",
        "|0.5|0.25|0.25|\n|0.5||0.5|\n\n|0.25|0.25|0.5|",
        "3\n.5 .25 .25\n.5 - .5\n.25 .25 .5",
        "P = np.array([[0.5, 0.25, 0.25],\n  [0.5, 0, 0.5],\n  [0.25, 0.25, 0.5]])",
        "[0.5 0.25 0.25; 0.5 0 0.5; 0.25 0.25 0.5];",
        "$$P = \\begin{pmatrix} .5 & .25 & .25 \\\\ .5 & 0 & .5 \\\\\n.25 & .25 & .5 \\\\ \\end{pmatrix}$$",
    ] {
        assert_eq!(read(text), format!(": : {ROWS}"), "{text}");
    }
}

#[test]
fn names_stand_on_the_rows_on_the_columns_or_on_both() {
    for text in [
        "R,N,S\n0.5,0.25,0.25\n0.5,0,0.5\n0.25,0.25,0.5",
        "R 0.5 0.25 0.25\nN 0.5 0 0.5\nS 0.25 0.25 0.5",
        "S,N,R,from\n0.25,0.25,0.5,R\n0.5,0,0.5,N\n0.5,0.25,0.25,S",
        "|s|Nice|r\nR|0.25|0.25|0.5\nN|0.5|0|0.5\nS|0.5|0.25|0.25",
        "R N S\n0.5 0.25 0.25 R\n0.5 0 0.5 N\n0.25 0.25 0.5 S",
        "  R N S\nR 0.5 0.25 0.25\nN 0.5 0 0.5\nS 0.25 0.25 0.5",
        "from/to;R;N;S;Total\nR;0,5;0,25;0,25;1\nN;0,5;0;0,5;1\nS;0,25;0,25;0,5;1",
        "|S|R|N\nR|0.25|0.5|0.25\nN|0.5|0.5|\nS|0.5|0.25|0.25",
    ] {
        assert_eq!(read(text), format!(": R,N,S: {ROWS}"), "{text}");
        assert_eq!(read(&format!("The weather in Oz\n{text}")), format!("The weather in Oz: R,N,S: {ROWS}"), "{text}");
    }
    assert_eq!(read("state 1|50%|50%\nstate 2||100%"), ": state 1,state 2: 0.50 0.50; 0 1");
    assert_eq!(read("Two words\n0 1\n1 0"), ": Two,words: 0 1; 1 0");
    assert_eq!(read("My chain\n0,1\n1,0"), "My chain: : 0 1; 1 0");
}

#[test]
fn names_may_be_numbers() {
    for text in [
        "0,1,2\n0.5,0.25,0.25\n0.5,0,0.5\n0.25,0.25,0.5",
        ",0,1,2\n0,0.5,0.25,0.25\n1,0.5,0,0.5\n2,0.25,0.25,0.5",
        "0 1 2\n0 0.5 0.25 0.25\n1 0.5 0 0.5\n2 0.25 0.25 0.5",
        "0 0.5 0.25 0.25\n1 0.5 0 0.5\n2 0.25 0.25 0.5",
    ] {
        assert_eq!(read(text), format!(": 0,1,2: {ROWS}"), "{text}");
    }
    assert_eq!(read(",1,2\n1,0.1,0.9\n2,1,0"), ": 1,2: 0.1 0.9; 1 0");
}

#[test]
fn fractions_stay_and_percentages_become_decimals() {
    assert_eq!(read("¼ ¾\n1 0"), ": : 1/4 3/4; 1 0");
    let copied = r"P = \begin{array}{r|cc} & \text{a} & \text{b} \\ \hline
        \text{a} & \frac{1}{4} & \frac{3}{4} \\ \text{b} & 1 & 0 \end{array}";
    assert_eq!(read(copied), ": a,b: 1/4 3/4; 1 0");
    assert_eq!(read("1/3 2 / 3\n1 0"), ": : 1/3 2/3; 1 0");
    assert_eq!(read("90.5 %|9.5 %\n20%|80%"), ": : 0.905 0.095; 0.20 0.80");
    assert_eq!(read("a,b\n90.5,9.5\n20,80"), ": a,b: 0.905 0.095; 0.20 0.80");
}

#[test]
fn a_row_may_miss_1_by_its_rounding_and_no_more() {
    assert_eq!(read("0.33 0.33 0.33\n0 0 1\n0.67 0.17 0.17"), "~: : 0.33 0.33 0.33; 0 0 1; 0.67 0.17 0.17");
    assert!(read("a b\n0.5 0.5\n0.4 0.5").starts_with("line 3: row 2 of the transition matrix sums to 0.9."));
    assert!(read("0.33 0.33 0.33\n0 0 1\n0.167 0.167 0.667").starts_with('~'));
    assert!(read("0.333 0.333 0.330\n0 0 1\n0 1 0").starts_with("line 1: row 1"));
    assert!(read("1/2 1/3\n0 1").starts_with("line 1: row 1"));
}

#[test]
fn columns_that_alone_sum_to_1_are_the_rows() {
    assert_eq!(read("0.9 0.5\n0.1 0.5"), "T: : 0.9 0.1; 0.5 0.5");
    assert_eq!(read("0.3 0.7\n0.7 0.3"), ": : 0.3 0.7; 0.7 0.3");
}

#[test]
fn a_wrong_cell_is_named_with_its_line() {
    assert!(read("a,b\n0.5,0.5x\n0,1").starts_with("line 2: \"0.5x\""), "{}", read("a,b\n0.5,0.5x\n0,1"));
    assert!(read("1.5 -0.5\n0 1").starts_with("line 1: "));
    assert!(read("33,333|66,667\n0.0|100").starts_with("line 1: "));
}

#[test]
fn other_texts_are_no_matrix() {
    for text in [
        "",
        "0.5 0.5",
        "3 4\n5 6",
        "3\n0.3 0.6 0.8",
        "0.5 0.5\n0.5 0.5\n0.5 0.5",
        "n=3\np=[0.5, 0.5]",
        "state x = 0\nturns 1 / 2",
    ] {
        assert_eq!(read(text), "none", "{text}");
    }
}

#[test]
fn no_arrangement_of_cells_is_a_panic() {
    const PIECES: [&str; 8] = ["\n", ",", "1", "0.5 0.5\n", "a", "total", " ", "0,1\n"];
    for code in 0..PIECES.len().pow(6) {
        let text: String = (0..6).map(|place| PIECES[code >> (3 * place) & 7]).collect();
        if let Ok(Some(it)) = transition_matrix(&text) {
            assert!(it.rows.iter().all(|row| row.len() == it.rows.len()), "{text:?}");
            assert!([0, it.rows.len()].contains(&it.names.len()), "{text:?}");
        }
    }
}
