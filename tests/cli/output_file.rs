//! What `generate -o` does to the file that it names.

use std::fs;

use crate::run::{Run, command};

#[test]
fn the_output_file_is_replaced_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    let generate = |rest| {
        Run::of(
            command(&format!("generate --emit c {rest}")).current_dir(&folder),
            "",
        )
    };
    let rules = "game = 'subtraction'\nkeys = [1]";
    fs::write(at("good.toml"), rules).unwrap();
    fs::write(at("bad.toml"), "game = 1").unwrap();
    fs::write(at("game.h"), "old").unwrap();
    fs::hard_link(at("game.h"), at("reader.h")).unwrap();

    generate("bad.toml -o game.h").refuses("`game` must be");
    generate("good.toml -o ./good.toml").refuses("would replace the rules file");
    generate("good.toml -o missing/game.h").fails(1, "cannot write missing/game.h");
    assert_eq!(fs::read_to_string(at("game.h")).unwrap(), "old");
    assert_eq!(fs::read_to_string(at("good.toml")).unwrap(), rules);

    assert_eq!(generate("good.toml -o game.h").ok(), "");
    assert_eq!(
        fs::read_to_string(at("game.h")).unwrap(),
        generate("good.toml").ok()
    );
    // The old file was never written to, and no temporary one is left.
    assert_eq!(fs::read_to_string(at("reader.h")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}

#[cfg(unix)]
#[test]
fn the_output_keeps_its_link_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("game.h"), folder.path().join("link.h"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("game.h", &link).unwrap();
    Run::of(command("generate calculator --emit c -o").arg(&link), "").ok();
    assert!(link.is_symlink() && fs::read(&file).unwrap().starts_with(b"// Generated"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
