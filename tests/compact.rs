//! The compact lookups equal the full ones, and work at compile time.

mod oracle;

use oracle::counting::Game;
use takeaway_tables::{calculator, compact, twenty_one};

#[test]
fn both_calculator_forms_agree() {
    let far = (17..64).flat_map(|bit| [(1 << bit) - 1, 1 << bit, (1 << bit) + 20]);
    for n in (0..=102_000).chain(far).chain([u64::MAX]) {
        let moves = compact::calculator::winning_moves(n);
        assert_eq!(moves, calculator::winning_moves(n), "{n}");
        for last in (0..=9).map(|digit| calculator::Key::new(digit).ok()) {
            let wins = compact::calculator::can_win(n, last);
            assert_eq!(wins, calculator::can_win(n, last), "{n} after {last:?}");
            if let Some(key) = last {
                let replies = compact::calculator::winning_replies(n, key);
                assert_eq!(replies, calculator::winning_replies(n, key), "{n} {key}");
            }
        }
    }
}

#[test]
fn both_twenty_one_forms_agree() {
    let mut answered = 0;
    for skills in Game::TWENTY_ONE.skill_vectors() {
        for last in 0..=21 {
            let say = compact::twenty_one::get_best_option(last, &skills);
            assert_eq!(
                say,
                twenty_one::get_best_option(last, &skills),
                "{last} {skills:?}"
            );
            answered += usize::from(say.is_ok());
        }
    }
    assert_eq!(answered, 21_462);
}

#[test]
fn compact_lookups_run_at_compile_time() {
    use compact::calculator::{Key, can_win, winning_moves, winning_replies};
    use compact::twenty_one::{Position, best_option, get_best_option};

    const ANSWERS: (u16, u16, bool, u8, bool) = {
        let (Ok(eight), Ok(position)) = (Key::new(8), Position::new(17, &[1, 0, 0])) else {
            panic!("both are valid");
        };
        (
            winning_moves(20).bits(),
            winning_replies(12, eight).bits(),
            can_win(0, None),
            best_option(position).count(),
            get_best_option(21, &[1, 0]).is_ok(),
        )
    };
    assert_eq!(ANSWERS, (0b1000_1010, 1 << 9, false, 2, false));
}
