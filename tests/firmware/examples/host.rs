//! Prints the checksums on the host.

fn main() -> std::fmt::Result {
    let mut text = String::new();
    takeaway_target_checks::report_moves(&mut text)?;
    takeaway_target_checks::report_explanations(&mut text)?;
    print!("{text}");
    Ok(())
}
