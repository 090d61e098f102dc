//! Prints the checksums on the host.

fn main() -> std::fmt::Result {
    let mut text = String::new();
    takeaway_target_checks::report(&mut text)?;
    print!("{text}");
    Ok(())
}
