//! A model's leading comment, which states its problem.

use crate::read::plain_char;

/// The first run of comment lines, if no more than a title stands above it. An empty comment ends a paragraph, and so a line.
pub fn statement_of(source: &str) -> String {
    let lines = source.lines().flat_map(|line| line.split('\r'));
    let lines = lines.map(|line| line.trim_matches(|c| plain_char(c).is_none_or(char::is_whitespace)));
    let is_above = |line: &&str| line.is_empty() || ["title ", "```", "~~~"].iter().any(|it| line.starts_with(it));
    let comments = lines.skip_while(is_above).map_while(|line| line.strip_prefix(['#', '＃']));
    let comments: Vec<&str> = comments.map(|text| text.trim_start_matches('#').trim()).collect();
    let paragraphs = comments.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::statement_of;

    #[test]
    fn the_statement_is_the_first_comment_with_its_lines_joined() {
        assert_eq!(
            statement_of("\u{feff}# Roll a\r\n#  die.\r\n#\r\n# 몇 번?\r\n\r\n# a note\r\nstate x = 0"),
            "Roll a die.\n몇 번?"
        );
        assert_eq!(statement_of("title \"#1\"\n## Toss.\nstate x = 0 # heads"), "Toss.");
    }

    #[test]
    fn a_comment_below_a_declaration_is_no_statement() {
        assert_eq!(statement_of("param n = 3\n# the heads so far\nstate x = 0"), "");
    }
}
