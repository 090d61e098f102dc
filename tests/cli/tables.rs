//! Tables as spreadsheets, data frames and shells write them.

use crate::input::answers;
use crate::run::takeaway;

/// The queries that `game` finds in `file`: the first `cells` of each row of its CSV.
#[track_caller]
pub fn queries(game: &str, cells: usize, file: impl AsRef<[u8]>) -> Vec<String> {
    let table = answers(takeaway(&format!("{game} --format csv"), file));
    let query = |row: &str| Vec::from_iter(row.split(',').take(cells)).join(",");
    table.lines().skip(1).map(query).collect()
}

/// Checks files for the calculator, against queries such as `20, 12,8`.
#[track_caller]
fn assert_read(cases: &[(&str, &str)]) {
    for (file, expected) in cases {
        let found = queries("calculator", 2, file);
        let found = Vec::from_iter(found.iter().map(|query| query.trim_end_matches(',')));
        assert_eq!(found.join(" "), *expected, "{file:?}");
    }
}

#[test]
fn text_in_an_ignored_column_changes_nothing() {
    assert_read(&[
        ("name,n\nbob,20\n”,21\n”,22", "20 21 22"),
        ("a,n,b,id\n(draft,20,done),7", "20"),
        ("a,n,b,id\n(1,20,3),7", "20"),
        ("a,n,b\n1，2,20,x", "20"),
        ("a,b,n\n,#1,20\n;#,,21\n```,,22\n＃,,23", "20 21 22 23"),
        ("a,n\n#N/A,20\n#####,21", "20 21"),
        ("a,n,b\n#1,20,\"x\ny,7,z\"\nb,21,", "20 21"),
        ("a,n\n5\" nail,20\n6\" nail,21", "20 21"),
        ("a, n\n1, 20\n \"b, c\", 21", "20 21"),
        ("a;n\n\"\n\n# 5\n\"\"\n\";20", "20"),
    ]);
}

#[test]
fn a_header_may_hold_any_other_name() {
    assert_read(&[
        ("id,\"max\nturns\",n,note\n1,20,12,", "12"),
        ("\"a\nb\"\tn\n1\t12", "12"),
        ("\"Case #\",n\n1,20", "20"),
        ("n,Case #,last\n12,1,8", "12,8"),
        ("\"Case #\" n\n1 20", "20"),
        ("\"a;n;b\",n\n1,20", "20"),
        ("size (cm,n,x)\n1,20,3", "20"),
        ("n # the display, roughly\n100,000", "100000"),
        ("n，last\n１２，８", "12,8"),
        ("\"Two\nlines\",\nid,n\n1,20", "20"),
    ]);
}

#[test]
fn a_cell_that_is_read_may_take_any_form() {
    assert_read(&[
        (
            "id,n\n1,“100,000”\n2,\u{a0}２０\n3,21 # a, b",
            "100000 20 21",
        ),
        ("n,last\n1..3,8", "1,8 2,8 3,8"),
        ("\"\",\"n\",\"last\"\n\"1\",20,NA\n\"2\",12,8", "20 12,8"),
    ]);
    let seats = "skills,last\n{1,0,0},17\n";
    assert_eq!(queries("twenty-one", 2, seats), ["17,1 0 0"]);
    let from_r = "last,p0,p1,p2\n18,1,0,NA\n";
    assert_eq!(queries("twenty-one", 2, from_r), ["18,1 0"]);
}

#[test]
fn a_printed_table_is_read_by_what_stands_under_each_name() {
    assert_read(&[
        // pandas and R
        ("    n note\n0  12    a", "12"),
        ("    n\n0  12\n1   5", "12 5"),
        ("    n note\n0  12     \n1   7  3 x", "12 7"),
        (
            "    note   n  last\n0  see 5  12   8.0\n1      é  20   NaN",
            "12,8 20",
        ),
        ("   n last\n1 12    8\n2 20   NA", "12,8 20"),
        // PowerShell
        ("\r\n n last\r\n - ----\r\n12    8\r\n20\r\n\r\n", "12,8 20"),
        ("\n n\n -\n20\n", "20"),
        ("\nn\n-\n5\n", "5"),
        ("\nn  last note\n-  ---- ----\n12      5 apples\n", "12"),
        (
            "\nnote   n Last Key\n----   - --------\nsee 5 12        8\n",
            "12,8",
        ),
        // Indented by hand
        ("  n last\n12 8", "12,8"),
        (" id n\n1 20", "20"),
        ("  n last\n\t5 8", "5,8"),
        ("  notes n x\n  ab 12 5", "12"),
    ]);
    let frame = "   last           skills note\n0    17  [1, 0, 0, 1, 1]    a\n";
    assert_eq!(queries("twenty-one", 2, frame), ["17,1 0 0 1 1"]);
}

#[test]
fn a_comment_is_the_header_if_the_rows_fit_it() {
    assert_read(&[
        ("# id,n\n1,200\n2,300", "200 300"),
        ("# made today\n# id, n\n# easy\n1,200", "200"),
        ("#id n\n1.0e+00 2.0e+02", "200"),
        ("# id,n\n200", "200"),
        ("# values of n\n1,200", "1200"),
        ("# id,n\nn,id\n1,200", "1"),
    ]);
    let prose = "# format: last skills\n17 1 1 0\n";
    assert_eq!(queries("twenty-one", 2, prose), ["17,1 1 0"]);
}

#[test]
fn an_error_value_in_any_language_is_refused() {
    for value in "##### #N/A #WERT! #NV #SAKNAS #¡DIV/0! #ЗНАЧ! #HIÁNYZIK #值!".split(' ') {
        for file in ["n\n20\nX\n30", "n,id\n20,1\nX,2", "n,last\n20\n12,X"] {
            let run = takeaway("calculator", file.replace('X', value));
            assert!(run.stderr.contains("error: line 3: "), "{run:?}");
            let cause = format!("`{value}` is not a number");
            assert_eq!(run.fails(2, &cause), "1 3 7\n");
        }
    }
    assert_read(&[("n\n20\n# note\n#21\n#todo\n## Hard\n30", "20 30")]);
    // With no header it may as well be a rule between sections.
    let run = takeaway("calculator", "20\n#####\n20");
    assert_eq!(run.fails(0, "line 2: skipped `#####`"), "1 3 7\n1 3 7\n");
}

#[test]
fn a_stray_quote_swallows_no_row() {
    for (file, cause) in [
        ("n,note\n12,\"a\n20,b\n30,\"c\n40,d", "stray quotation mark"),
        ("n,note\n12,\"a\n30,\"c\"\n40,d\"", "stray quotation mark"),
        ("n,note\n12,\"a\n20,b", "never closed"),
        ("a,b,n\n\"x,1,\"y,2,3", "stray quotation mark"),
    ] {
        let run = takeaway("calculator", file);
        assert!(run.stderr.contains("error: line 2: "), "{run:?}");
        run.refuses(cause);
    }
    takeaway("calculator", "\"Title\n20\n\"x\n30\n").refuses("error: line 1: ");
    let endless = "n,note\n12,\"".to_owned() + &"20,b\n".repeat(20_000) + "\"";
    takeaway("calculator", endless).refuses("never closed");
}

#[test]
fn r_may_leave_its_row_labels_out_of_the_header() {
    let cases = [
        ("'n' 'last'\n'1' 12 8", "12,8"),
        ("'n' 'last'\n'a b' 12 8\n'c' 20 NA", "12,8 20"),
        ("'n'\n'1' 12\n'2' 20", "12 20"),
        ("'n' 'note'\n'1' 12 'see #4'", "12"),
        ("'note' 'n'\n'1' '7' 12", "12"),
        ("'n','last'\n'1',12,8\n'2',20,", "12,8 20"),
        ("'n'\t'last'\n'1'\t12\t8", "12,8"),
        // These have no label.
        ("'n' 'last'\n'12' 8", "12,8"),
        ("'n' 'last'\n'12' 8 #note", "12,8"),
        ("'n','last'\n'12',8,", "12,8"),
        ("'n','last'\n'12','8',''", "12,8"),
    ];
    for (file, expected) in cases {
        assert_read(&[(&file.replace('\'', "\""), expected)]);
    }
    let silent = takeaway("calculator", "\"n\" \"last\"\n\"1\" 12 8");
    assert_eq!(silent.ok(), "9\n");
    for piles in ["'pile1' 'pile2'\n'1' 3 4", "'piles'\n'1' '3 4'"] {
        assert_eq!(queries("solve nim", 1, piles.replace('\'', "\"")), ["3 4"]);
    }
    let seats = "\"last\" \"skills\"\n\"1\" 17 \"1 0 0\"";
    assert_eq!(queries("twenty-one", 2, seats), ["17,1 0 0"]);
}

#[test]
fn a_missing_value_in_a_single_column_is_refused() {
    for (game, file, answer) in [
        ("calculator", "n\n20\n\"\"\n21", "1 3 7\n"),
        ("calculator", "\n20\n\"\"\n21", "1 3 7\n"),
        ("calculator", "n\r\n20\r\n\"\" # lost\r\n21", "1 3 7\n"),
        ("solve nim", "piles\n3 4\n\"\"\n5", "4->3\n"),
        ("twenty-one", "\n18 1 0\n\"\"\n17 1 0", "19 20\n"),
    ] {
        let run = takeaway(game, file);
        assert!(run.stderr.starts_with("error: line 3: "), "{run:?}");
        assert_eq!(run.fails(2, "a cell is empty"), answer);
    }
    takeaway("calculator", "\"\"\n20").refuses("error: line 1: ");
    // Above a header, or in a wider table, it is a blank row.
    assert_read(&[("\"\"\nn\n20", "20"), ("id,n\n1,20\n\"\"\n2,21", "20 21")]);
}

#[test]
fn columns_that_pandas_has_numbered_get_a_notice() {
    for file in [
        "   0  1  2\n0  3  4  5",
        "   0\n0  3",
        "0,1,2\n3,4,5",
        "0\t1\n3\t4",
    ] {
        let run = takeaway("solve nim", file);
        assert!(run.stderr.starts_with("note: line 1: "), "{run:?}");
        run.fails(0, "may be the numbers of columns");
    }
    takeaway("solve nim", ",0,1,2\n0,3,4,5").refuses("a cell is empty");
    assert_eq!(takeaway("solve nim", "0 1 2\n0,1,2").ok(), "2->1\n2->1\n");
}

#[test]
fn a_row_that_may_have_shifted_is_refused() {
    for shifted in [
        "n note\n1 12 a",
        "\"name\",\"n\"\n\"bob\",1,200",
        "\"n\"\t\"last\"\n\"12\"\t\"8\"\t\"1\"",
    ] {
        takeaway("calculator", shifted).refuses("more values than named columns");
    }
    let later = takeaway("calculator", "\"n\" \"last\"\n12 8\n\"5\" 1 3");
    assert_eq!(later.fails(2, "more values than named columns"), "9\n");
    let between = takeaway("twenty-one", "   last note  skills\n0    17    1 1 1 0 1");
    between.refuses("between two columns");
    let blank = takeaway("calculator", "    n note\n0  20    a\n1        b");
    assert_eq!(blank.fails(2, "a cell is empty"), "1 3 7\n");
}

#[test]
fn ignored_columns_are_named_once() {
    let run = takeaway("calculator", ",n,lsat,\x1b\n0,12,8\n1,12,8");
    let notice = "note: line 1: ignored columns: `lsat`, `\\u{1b}`\n";
    assert_eq!((run.code, &*run.stderr), (Some(0), notice));
}

#[test]
fn a_wide_header_may_stand_over_short_rows() {
    let file = format!("n{}\n{}", ",a".repeat(32_000), "20,x\n".repeat(20_000));
    let run = takeaway("calculator", file);
    assert!(run.stderr.len() < 100, "{}", run.stderr);
    assert_eq!(answers(run), "1 3 7\n".repeat(20_000));
}

#[test]
fn a_row_of_totals_gets_a_notice() {
    let run = takeaway(
        "solve nim",
        "id,pile1,pile2\ntotal 1,1,2\nb,2,2\nTotal,3,4\n",
    );
    assert_eq!(run.stdout, "2->1\n\n4->3\n");
    assert_eq!(run.stderr.matches("totals").count(), 1);
    assert!(
        run.stderr
            .contains("line 4: `Total,3,4`: this may be a row of totals")
    );
}
