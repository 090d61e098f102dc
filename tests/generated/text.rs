//! An author's words stay text. Some of the cases have them too, so every compiler sees them.

use takeaway_tables::generate::Rules;

use crate::languages::Language;

/// Words that would end, extend or reorder a comment in some language, with code after each.
pub const HEAD: &str = r#"title = "*/ oops( /* \"\"\" ''' `${oops}` </script> <!-- Käse 石 \\"
description = "a \\\noops(\n??/\noops(\u2028oops(\u2029oops(\u0085oops( \u202E \u2066 \u200F ???/"
"#;

#[test]
fn the_opening_comment_is_plain_and_reads_back_as_the_rules() {
    for game in [
        "game = 'subtraction'\nkeys = [1, 3, 4]\nstart = 21",
        "game = 'nim'\nstart = [3, 4, 5]",
        "game = 'custom'\nposition = ['int', 'None']\nmoves = ['int //= 2 if None < int']\nup_to = 3",
        "game = 'counting'\ntarget = 5\nmax_say = 2\nmax_players = 2",
    ] {
        let rules = Rules::from_toml(&format!("{HEAD}{game}")).unwrap();
        for language in Language::ALL {
            let options = language.options().play(true);
            let source = rules.solve().unwrap().source(&options).unwrap();
            let marker = if language == Language::Python {
                "#"
            } else {
                "//"
            };
            let head = source.lines().map_while(|line| line.strip_prefix(marker));
            let head = Vec::from_iter(head.skip(1)).join("\n");
            assert_eq!(Rules::from_toml(&head).as_ref(), Ok(&rules));
            assert_eq!(source.matches("oops").count(), head.matches("oops").count());
            let is_plain = |c: char| c == '\n' || c.is_alphabetic() || (' '..='~').contains(&c);
            assert!(source.chars().all(is_plain), "{head}");
            for trap in ["\\\n", "??", "</", "<!"] {
                assert!(!source.contains(trap), "{trap} in {head}");
            }
        }
    }
}
