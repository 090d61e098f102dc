//! The functions that are the same in every Python module.

/// NumPy's integers would wrap, so each argument becomes a plain `int`.
pub const WHOLE: &str = r#"

def _check_whole(name: str, value: SupportsIndex, most: int) -> int:
    if isinstance(value, bool) or not (isinstance(value, int) or hasattr(value, "__index__")):
        raise TypeError(name + " must be an int")
    whole = value if isinstance(value, int) else value.__index__()
    if not 0 <= whole <= most:
        raise ValueError(name + (" must not be negative" if whole < 0 else " is too large"))
    return whole
"#;

/// `tolist` marks an array of NumPy's or of the standard library's, and no set, string or mapping.
pub const LIST: &str = r#"

def _check_list(name: str, values: Collection[SupportsIndex], most: int) -> list[int]:
    is_array = hasattr(values, "tolist") and hasattr(values, "__len__")
    if not (is_array or isinstance(values, (list, tuple))):
        raise TypeError(name + " must be a list, a tuple or an array")
    each = "a number in " + name
    return [_check_whole(each, value, most) for value in values]
"#;

pub const LUCK: &str = r#"

def _check_luck(mistakes: float, random: float | Callable[[], float]) -> float:
    drawn = random() if callable(random) else random
    if not _is_real(mistakes):
        raise TypeError("mistakes must be a number")
    if not _is_real(drawn):
        raise TypeError("random must be a number, or a function such as Random(1).random")
    if not 0 <= mistakes <= 1:
        raise ValueError("mistakes must be from 0 to 1")
    if not 0 <= drawn < 1:
        raise ValueError("random must be at least 0 and below 1")
    return float(drawn)


def _is_real(value: object) -> bool:
    return isinstance(value, (int, float)) or hasattr(value, "__float__")
"#;

/// It is a parameter's default, so it must come before the functions.
pub const RANDOM: &str = r#"

def _random() -> float:
    # A small board has no `random.random`, and its floats hold only 22 bits.
    return getrandbits(22) / 2**22
"#;
