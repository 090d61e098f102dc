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
    fs::hard_link(at("game.h"), at("link.h")).unwrap();

    generate("bad.toml -o game.h").refuses("`game` must be");
    generate("good.toml -o ./good.toml").refuses("would replace the rules file");
    generate("good.toml -o missing/game.h").fails(1, "cannot write missing/game.h");
    generate("good.toml -o new/").fails(1, "cannot write new/");
    generate("good.toml -o game.h/").fails(1, "cannot write game.h/");
    assert_eq!(fs::read_to_string(at("game.h")).unwrap(), "old");
    assert_eq!(fs::read_to_string(at("good.toml")).unwrap(), rules);

    let source = generate("good.toml").ok();
    for old in ["", "old", &source.to_uppercase(), &"old".repeat(100_000)] {
        fs::write(at("game.h"), old).unwrap();
        assert_eq!(generate("good.toml -o game.h").ok(), "");
        assert_eq!(fs::read_to_string(at("game.h")).unwrap(), source);
        assert_eq!(fs::read_to_string(at("link.h")).unwrap(), source);
    }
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
    fn the_output_goes_wherever_the_shell_could_send_it() {
        let long = "x".repeat(250);
        for (before, path) in [
            ("true", &*long),
            ("chmod 555 out", "out/game.h"),
            // This is what a folder of mode 733 is to all but its owner.
            ("chmod 333 out", "out/game.h"),
            ("chmod 333 out", "out/new.h"),
            ("chmod 200 out/game.h", "out/game.h"),
            ("ln -s out/new.h link.h", "link.h"),
        ] {
            let home = Home::new();
            let after = format!("chmod 755 out && chmod 644 {path}");
            let script = format!("{before} && {GENERATE} -o {path} && {after}");
            home.run(&script).ok();
            assert_eq!(home.read(path), source(), "{script}");
        }
        let script = format!("mkfifo pipe; cat pipe & {GENERATE} -o pipe; wait");
        assert_eq!(Home::new().run(&script).ok(), source());
    }

    #[test]
    fn no_link_lets_the_output_replace_the_rules() {
        let home = Home::new();
        let rules = "game = 'subtraction'\nkeys = [1]\n";
        home.run(&format!("printf \"{rules}\" >rules.toml")).ok();
        for link in ["ln -f", "ln -sf"] {
            let generate = "./takeaway generate rules.toml --emit c -o link.h";
            let run = home.run(&format!("{link} rules.toml link.h && {generate}"));
            run.refuses("would replace the rules file");
            assert_eq!(home.read("rules.toml"), rules);
        }
    }

    /// A limit on a file's size fails a write halfway as a full disk does, and raises a signal.
    #[test]
    fn a_failure_or_a_signal_in_the_middle_of_writing_changes_nothing() {
        let home = Home::new();
        let file = home.folder.path().join("out/game.h");
        home.run("ln -s out/new.h link.h").ok();
        for (trap, code) in [("trap '' XFSZ", Some(1)), ("ulimit -c 0", None)] {
            for old in ["old".repeat(100_000), "old".repeat(400), "old".into()] {
                fs::write(&file, &old).unwrap();
                let time = file.metadata().unwrap().modified().unwrap();
                for path in ["out/game.h", "out/new.h", "link.h"] {
                    let run = home.run(&format!("{trap}; ulimit -f 1; exec {GENERATE} -o {path}"));
                    assert_eq!(run.code, code, "{run:?}");
                }
                assert!(home.read("out/game.h") == old);
                assert_eq!(file.metadata().unwrap().modified().unwrap(), time);
            }
            home.assert_untouched();
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn the_output_keeps_its_access_control_list() {
        use rustix::fs::{XattrFlags, getxattr, setxattr};

        const NAME: &str = "system.posix_acl_access";
        let home = Home::new();
        let file = home.folder.path().join("out/game.h");
        // The owner and one named user may read and write, and the group may do neither.
        let mut list = 2_u32.to_le_bytes().to_vec();
        for (tag, rights) in [(1, 6), (2, 6), (4, 0), (16, 6), (32, 0)] {
            let id = if tag == 2 { home.user.0 } else { u32::MAX };
            list.extend([[tag, 0, rights, 0], id.to_le_bytes()].concat());
        }
        setxattr(&file, NAME, &list, XattrFlags::empty()).unwrap();
        home.run(&format!("{GENERATE} -o out/game.h")).ok();
        let mut after = [0; 64];
        let len = getxattr(&file, NAME, &mut after).unwrap();
        assert_eq!((&after[..len], home.read("out/game.h")), (&*list, source()));
    }

    #[cfg(target_os = "linux")]
    #[test]
    #[ignore = "mounts in a namespace of its own, which many systems forbid"]
    fn mounts_change_nothing() {
        let home = Home::new();
        let within = |script: String| home.run(&format!("unshare -Urm sh -ec '{script}'"));
        let full = "mount -t tmpfs -o size=8k none out; printf old >out/game.h; printf x >out/x";
        let generate = "./takeaway generate twenty-one --emit c -o";
        let both = format!("{generate} out/game.h || {generate} out/new.h || true");
        let run = within(format!("{full}; {both}; ls out; cat out/game.h"));
        assert_eq!(run.fails(0, "No space left"), "game.h\nx\nold");
        for (mount, path) in [
            ("touch bound.h; mount --bind out/game.h bound.h", "bound.h"),
            ("mount -t tmpfs none /proc", "out/game.h"),
        ] {
            within(format!(": >out/game.h; {mount}; {GENERATE} -o {path}")).ok();
            assert_eq!(home.read("out/game.h"), source());
            assert_eq!(
                home.run("ls -A . out").ok(),
                ".:\nbound.h\nout\ntakeaway\n\nout:\ngame.h\n"
            );
        }
    }
}
