//! Inputs that bring mistakes out.

/// Mass that leaves a finished state needs four turns to reach the answer. The last has weights that overflow.
const DUELS: [&str; 3] = [
    "2\n1 2 3\n4 5 7\n2 0 9\n3 1 1\n",
    "4\n1 2 4\n5 1 3\n2 7 1\n3 4 9\n6 1 2\n1 8 3\n4 2 5\n7 3 1\n",
    "4\n999983 314159 271828\n577215 1000000 141421\n662607 173205 918273\n244949 787401 331662\n\
     602214 866025 299792\n707106 161803 999331\n123457 804719 546810\n953939 412310 678233\n",
];

/// A text for each run of a program. Vampiros has one, with every case that the judge could ask.
pub fn test_inputs(problem: &str) -> Vec<String> {
    if problem != "vampiros" {
        return DUELS.map(String::from).into();
    }
    let case = |i: u32| format!("{} {} {} {}\n", i / 500 + 1, i / 50 % 10 + 1, i / 10 % 5 + 1, i % 10 + 1);
    vec![(0..5000).map(case).chain(["0 0 0 0\n".into()]).collect()]
}
