use super::{Block, Expr, Items, Kind, Lookup, Op, Range, Type, safe_name};

fn byte(name: &str) -> Expr {
    Expr::any(name, Type::U8)
}

/// The first fault at any depth.
fn fault(expr: &Expr) -> Option<&'static str> {
    let mut found = None;
    expr.walk(&mut |part| found = found.or(part.fault()));
    found
}

#[test]
fn a_subtraction_must_be_justified() {
    let (a, b) = (byte("a"), byte("b"));
    for wrong in [
        &a - &b,
        &a - 1,
        (&a - &b).assume_at_most(9),
        (&a - 1) % 7 + 1,
    ] {
        assert!(fault(&wrong).is_some(), "{wrong:?}");
    }
    assert_eq!(fault(&(&a - &b)), Some("a subtraction may wrap"));
    for right in [
        a.unchecked_sub(&b),
        a.assume_at_least(1) - 1,
        Expr::from(255) - &b,
    ] {
        assert_eq!((fault(&right), right.ty), (None, Type::U8));
    }
    let signed = (&a - &b).assume(-200..=5);
    assert_eq!((fault(&signed), signed.ty), (None, Type::I16));
}

#[test]
fn a_shift_gets_a_type_with_more_bits_than_its_count() {
    let shifted = |count: u64| byte("set") >> byte("count").assume_at_most(count);
    let types = [7, 8, 16, 32, 63].map(|count| (shifted(count).ty, fault(&shifted(count))));
    let expected = [Type::U8, Type::U16, Type::U32, Type::U64, Type::U64];
    assert_eq!(types, expected.map(|ty| (ty, None)));
    assert_eq!(fault(&shifted(64)), Some("a shift may be too far"));
}

#[test]
fn overflow_and_division_by_zero_are_faults() {
    let wide = Expr::any("n", Type::U64);
    assert_eq!(fault(&(&wide + 1)), Some("a value may not fit its type"));
    assert_eq!(
        fault(&byte("a").to(Type::I8)),
        Some("a value may not fit its type")
    );
    assert_eq!(
        fault(&wide.is(Expr::any("a", Type::I8))),
        Some("no type holds both operands")
    );
    assert!(fault(&(&wide / byte("a"))).is_some());
    assert_eq!(fault(&(&wide * &wide).assume(0..=99)), None);
}

#[test]
fn an_index_must_be_in_bounds() {
    let table = crate::codegen::store::Fields::aligned(&[7, 200, 9]).reader("table", false);
    assert_eq!(
        fault(&table.at(byte("at"))),
        Some("an index may be out of bounds")
    );
    assert_eq!(fault(&table.at(byte("at") % 3)), None);
    let items = Items {
        name: "piles",
        ty: Type::U8,
        len: "count",
    };
    assert_eq!(
        fault(&items.at(Expr::any("at", Type::I8))),
        Some("an index may be negative")
    );
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "an argument may be out of bounds")]
fn a_function_with_a_fault_is_never_made() {
    let double = Lookup::function("double", 9, |_, at| at * 2);
    Lookup::function("caller", 10, |_, at| double.at(at));
}

#[test]
fn the_opposite_of_a_variable_or_a_call_is_no_constant() {
    let is_odd = Lookup::function("is_odd", 255, |_, at| (at % 2).is(1));
    for test in [Expr::any("flag", Type::Bool), is_odd.at(byte("n"))] {
        assert!(matches!(*test.not().kind, Kind::Not(_)));
        assert!(std::rc::Rc::ptr_eq(&test.not().not().kind, &test.kind));
    }
    assert!(matches!(
        *byte("n").is_below(9).not().kind,
        Kind::Binary(_, Op::AtLeast, _)
    ));
    assert_eq!(Expr::from(true).not().number(), Some(0));
}

#[test]
fn each_result_lies_in_its_range() {
    type Apply = fn(i128, i128) -> Option<i128>;
    let operators: [(Op, Apply); 10] = [
        (Op::Add, i128::checked_add),
        (Op::Sub, i128::checked_sub),
        (Op::Mul, i128::checked_mul),
        (Op::Div, |x, y| (x >= 0 && y > 0).then(|| x / y)),
        (Op::Rem, |x, y| (x >= 0 && y > 0).then(|| x % y)),
        (Op::Shl, |x, y| (y >= 0).then(|| x << y)),
        (Op::Shr, |x, y| (y >= 0).then(|| x >> y)),
        (Op::BitAnd, |x, y| Some(x & y)),
        (Op::BitOr, |x, y| Some(x | y)),
        (Op::BitXor, |x, y| Some(x ^ y)),
    ];
    let ends = [-9, -4, -1, 0, 1, 3, 8];
    let ranges = Vec::from_iter(
        ends.iter()
            .flat_map(|&a| ends.map(|b| Range::spanning([a, b]))),
    );
    for (op, apply) in operators {
        for (a, b) in ranges
            .iter()
            .flat_map(|a| ranges.iter().map(move |b| (*a, *b)))
        {
            let pairs = (a.min..=a.max).flat_map(|x| (b.min..=b.max).map(move |y| (x, y)));
            for result in pairs.filter_map(|(x, y)| apply(x, y)) {
                assert!(
                    Range::spanning([result]).is_within(op.range(a, b)),
                    "{a:?} {op:?} {b:?}"
                );
            }
        }
    }
}

#[test]
fn division_of_either_sign_has_no_fault_at_any_width() {
    for ty in [Type::I8, Type::I16, Type::I32, Type::I64] {
        let (x, y) = (Expr::any("x", ty), Expr::any("y", ty));
        assert_eq!(
            [fault(&x.floor_div(&y)), fault(&x.floor_rem(&y))],
            [None; 2]
        );
    }
}

#[test]
fn names_are_safe_and_distinct() {
    let names = [
        ("int", 0),
        ("match", 1),
        ("__LINE__", 2),
        ("_", 3),
        ("_1a", 14),
        ("a", 0),
        ("A", 1),
    ];
    let safe = names.map(|(name, index)| safe_name(name, index));
    assert_eq!(
        safe,
        ["int_0", "match_1", "line_2", "n_3", "a_14", "a", "a_1"]
    );
    let mut block = Block::default();
    let twice = [(); 2].map(|()| format!("{:?}", block.bind("left", byte("n") + 1).kind));
    assert_eq!(twice, [r#"Name("left")"#, r#"Name("left2")"#]);
}
