//! Lets a program take and return plain Rust types.

use judge_model::random::Rng;
use judge_model::value::Value;

/// `None` if the arguments are not those that `function` takes.
pub(crate) fn call<A>(function: impl Function<A>, arguments: Vec<Value>) -> Option<Value> {
    function.apply(arguments)
}

pub(crate) trait Function<Arguments> {
    fn apply(self, arguments: Vec<Value>) -> Option<Value>;
}

pub(crate) trait Argument: Sized {
    fn read(value: Value) -> Option<Self>;
}

pub(crate) trait Answer {
    fn write(self) -> Value;
}

macro_rules! scalars {
    ($($ty:ty: $variant:ident),+) => {$(
        impl Argument for $ty {
            fn read(value: Value) -> Option<$ty> {
                if let Value::$variant(inner) = value { Some(inner) } else { None }
            }
        }

        impl Answer for $ty {
            fn write(self) -> Value {
                Value::$variant(self)
            }
        }
    )+};
}
scalars!(i64: Int, f64: Double, bool: Bool, String: String);

impl Argument for usize {
    fn read(value: Value) -> Option<usize> {
        i64::read(value)?.try_into().ok()
    }
}

impl Answer for usize {
    fn write(self) -> Value {
        Value::Int(self as i64)
    }
}

impl Answer for &str {
    fn write(self) -> Value {
        Value::String(self.to_owned())
    }
}

/// From a generator's seed.
impl Argument for Rng {
    fn read(value: Value) -> Option<Rng> {
        i64::read(value).map(Rng::new)
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(value: Value) -> Option<Vec<T>> {
        let Value::List(items) = value else { return None };
        items.into_iter().map(T::read).collect()
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn write(self) -> Value {
        Value::List(self.into_iter().map(T::write).collect())
    }
}

impl<T: Argument, const N: usize> Argument for [T; N] {
    fn read(value: Value) -> Option<[T; N]> {
        Vec::read(value)?.try_into().ok()
    }
}

impl<T: Answer, const N: usize> Answer for [T; N] {
    fn write(self) -> Value {
        Vec::from(self).write()
    }
}

macro_rules! arities {
    () => {
        impl<R: Answer, Z: Fn() -> R> Function<()> for Z {
            fn apply(self, arguments: Vec<Value>) -> Option<Value> {
                arguments.is_empty().then(|| self().write())
            }
        }
    };
    ($first:ident: $First:ident $(, $name:ident: $Type:ident)*) => {
        impl<R: Answer, Z: Fn($First $(, $Type)*) -> R, $First: Argument $(, $Type: Argument)*>
            Function<($First, $($Type),*)> for Z
        {
            fn apply(self, arguments: Vec<Value>) -> Option<Value> {
                let [$first $(, $name)*] = arguments.try_into().ok()?;
                Some(self($First::read($first)? $(, $Type::read($name)?)*).write())
            }
        }

        impl<$First: Answer $(, $Type: Answer)*> Answer for ($First, $($Type),*) {
            fn write(self) -> Value {
                let ($first, $($name),*) = self;
                Value::List(vec![$first.write() $(, $name.write())*])
            }
        }

        arities!($($name: $Type),*);
    };
}
arities!(a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H);
