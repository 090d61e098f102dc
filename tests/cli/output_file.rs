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
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::{Command, Stdio};

    use tempfile::TempDir;

    use crate::run::{Run, takeaway};

    const GENERATE: &str = "./takeaway generate calculator --emit c";

    /// A folder with the command and `out/game.h`. It belongs to an ordinary user: the one who
    /// runs the tests, or `nobody` if that is root, whom permissions would not stop.
    struct Home {
        folder: TempDir,
        user: (u32, u32),
    }

    impl Home {
        fn new() -> Self {
            let folder = tempfile::tempdir().unwrap();
            let own = folder.path().metadata().unwrap();
            let user = if own.uid() == 0 {
                (65534, 65534)
            } else {
                (own.uid(), own.gid())
            };
            chown(&folder, Some(user.0), Some(user.1)).unwrap();
            let home = Self { folder, user };
            let copy = format!(
                "install -m 755 '{}' takeaway",
                env!("CARGO_BIN_EXE_takeaway")
            );
            Run::of(&mut home.shell(&copy), "").ok();
            home.run("mkdir out && printf old >out/game.h").ok();
            home
        }

        fn shell(&self, script: &str) -> Command {
            let mut shell = Command::new("sh");
            shell.args(["-c", script]).current_dir(&self.folder);
            shell
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
            shell
        }

        fn run(&self, script: &str) -> Run {
            Run::of(self.shell(script).uid(self.user.0).gid(self.user.1), "")
        }

        fn read(&self, name: impl AsRef<Path>) -> String {
            fs::read_to_string(self.folder.path().join(name)).unwrap()
        }

        #[track_caller]
        fn assert_untouched(&self) {
            assert_eq!(self.read("out/game.h"), "old");
            assert_eq!(self.run("ls -A out").ok(), "game.h\n");
        }
    }

    fn source() -> String {
        takeaway("generate calculator --emit c", "").ok()
    }

    #[test]
    fn the_output_keeps_its_link_owner_and_permissions() {
        let home = Home::new();
        let (file, link) = (
            home.folder.path().join("out/game.h"),
            home.folder.path().join("link.h"),
        );
        fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
        symlink("out/game.h", &link).unwrap();
        Run::of(&mut home.shell(&format!("{GENERATE} -o link.h")), "").ok();
        assert!(link.is_symlink() && home.read("out/game.h") == source());
        let new = file.metadata().unwrap();
        assert_eq!(
            (new.mode() & 0o777, (new.uid(), new.gid())),
            (0o640, home.user)
        );
    }

    #[test]
    fn a_descriptor_is_added_to_and_never_replaced() {
        let home = Home::new();
        home.run("ln -s /dev/stdout link").ok();
        for output in [
            "/dev/stdout >>log",
            "/dev/stderr 2>>log",
            "/dev/fd/3 3>>log",
            "link >>log",
        ] {
            home.run(&format!("echo old >log && {GENERATE} -o {output}"))
                .ok();
            assert_eq!(home.read("log"), format!("old\n{}", source()), "{output}");
        }
        home.run(&format!("(echo a; {GENERATE} -o /dev/stdout; echo b) >log"))
            .ok();
        assert_eq!(home.read("log"), format!("a\n{}b\n", source()));
        assert_eq!(home.run(&format!("{GENERATE} -o /dev/null")).ok(), "");
    }

    #[test]
    fn a_file_that_the_user_may_not_write_is_kept() {
        let home = Home::new();
        for mode in ["444", "464"] {
            let run = home.run(&format!(
                "chmod {mode} out/game.h && {GENERATE} -o out/game.h"
            ));
            run.fails(1, "cannot write out/game.h: Permission denied");
            home.assert_untouched();
        }
    }

    #[test]
    fn a_folder_that_the_user_may_not_write_is_blamed() {
        let home = Home::new();
        let run = home.run(&format!("chmod 555 out && {GENERATE} -o out/game.h"));
        home.run("chmod 755 out").ok();
        run.fails(1, "cannot add a file to the folder out: Permission denied");
        home.assert_untouched();
    }

    #[test]
    fn a_signal_in_the_middle_of_writing_leaves_nothing_behind() {
        let home = Home::new();
        // Passing the limit on a file's size raises a signal.
        let run = home.run(&format!(
            "ulimit -c 0; ulimit -f 1; exec {GENERATE} -o out/game.h"
        ));
        assert_eq!(run.code, None, "{run:?}");
        home.assert_untouched();
    }
}
