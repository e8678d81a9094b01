//! A copy with a `Main`, and the project that an IDE needs to run it.

use judge_model::value::{Scalar, Type, Value};

use crate::language::debugging::{
    Copier, DebugCopy, Debugging, Declaration, Edit, Escapes, Lengths, NoCopy, declarations, items,
    packed,
};
use crate::language::pattern;

pub const DEBUGGING: Debugging = copy;

const ESCAPES: Escapes = Escapes::UTF_16;

const SUPPORT: &str = r#"    static void Main() {
        System.Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        // As deep a stack as the judge gives.
        new System.Threading.Thread(JudgeCall, 64 << 20).Start();
    }

    static string JudgeShow(object value) => value switch {
        string text => "\"" + text.Replace("\\", "\\\\").Replace("\"", "\\\"").Replace("\n", "\\n") + "\"",
        bool truth => truth ? "true" : "false",
        System.Array array => JudgeRows(array, new int[0]),
        System.Collections.IEnumerable list => JudgeShow(System.Linq.Enumerable.Cast<object>(list).ToArray()),
        _ => value?.ToString() ?? "null",
    };

    static string JudgeRows(System.Array array, int[] place) => place.Length == array.Rank
        ? JudgeShow(array.GetValue(place))
        : "[" + string.Join(", ", System.Linq.Enumerable.Range(0, array.GetLength(place.Length))
            .Select(index => JudgeRows(array, [.. place, index]))) + "]";
"#;

const READER: &str = r#"
class JudgeText(params string[] pieces) {
    readonly string text = string.Concat(pieces);
    int at;

    string Take(int length) => text.Substring((at += length + 1) - length - 1, length);
    string Word() => Take(text.IndexOf(' ', at) - at);

    public object Read(System.Type type) {
        if (type == typeof(string)) return Take(int.Parse(Word()));
        if (type == typeof(bool)) return Word() == "1";
        if (type == typeof(int)) return (int)long.Parse(Word());
        if (type.IsPrimitive) return System.Convert.ChangeType(Word(), type);
        var element = type.GetElementType() ?? type.GenericTypeArguments[0];
        var lengths = new int[type.IsArray ? type.GetArrayRank() : 1];
        System.Array array = null;
        void Fill(int[] place) {
            int length = lengths[place.Length] = int.Parse(Word());
            bool isLast = place.Length == lengths.Length - 1;
            if (isLast || length == 0) array ??= System.Array.CreateInstance(element, lengths);
            for (int index = 0; index < length; index++) {
                if (isLast) array.SetValue(Read(element), (int[])[.. place, index]);
                else Fill([.. place, index]);
            }
        }
        Fill([]);
        var list = typeof(System.Collections.Generic.List<>).MakeGenericType(element);
        return type.IsArray ? array : System.Activator.CreateInstance(list, new object[] { array });
    }
}
"#;

fn copy(copier: &Copier<'_>) -> Result<DebugCopy, NoCopy> {
    let methods = declarations(copier.source).into_iter().filter_map(|it| Method::read(it, copier));
    let method = methods.min_by_key(|it| (it.owner != "Solution", it.misfits));
    let method = method.ok_or(NoCopy::Misdeclared)?;

    let (mut variables, mut reader) = (String::new(), "");
    for (argument, ty) in copier.arguments.iter().zip(&method.types) {
        if ty.contains(',') && !argument.value.is_rectangular() {
            return Err(NoCopy::JaggedMatrix(argument.name.clone()));
        }
        let is_plain = !ty.contains('<') && (ty.matches('[').count() < 2 || !ty.contains(','));
        let value = if argument.is_large || !is_plain {
            reader = READER;
            let text = ESCAPES.pieces(&packed(argument.value, Lengths::Utf16), ",\n            ");
            format!("({ty})new JudgeText({text}).Read(typeof({ty}))")
        } else {
            literal(argument.value, ty)
        };
        variables += &format!("        {ty} {} = {value};\n", argument.name);
    }
    let (names, [result, expected]) = (copier.names(), copier.captions(&ESCAPES));
    let owner = &method.owner;
    let receiver = if method.is_static { owner.clone() } else { format!("new {owner}()") };
    let added = format!(
        "class JudgeMain {{
    static void JudgeCall() {{
{variables}        var judgeResult = {receiver}.solution({names});
        System.Console.WriteLine({result} + JudgeShow(judgeResult));
        System.Console.WriteLine({expected});
    }}

{SUPPORT}}}
{reader}"
    );
    let mut edits = copier.replacing(r"\b(Main)\s*\(", "UnusedMain");
    edits.extend(method.opening.into_iter().chain(super::without_clearing(copier.source)));
    Ok(finish(copier, copier.text(edits, &added)))
}

pub(super) fn finish(copier: &Copier<'_>, text: String) -> DebugCopy {
    let copy = copier.finish("Solution.cs", text, &["dotnet run --project ./Solution.csproj"]);
    DebugCopy { headers: vec![("Solution.csproj", include_str!("Solution.csproj"))], ..copy }
}

struct Method {
    /// With the namespaces and classes around it.
    owner: String,
    is_static: bool,
    types: Vec<String>,
    /// How many parameters have another scalar than the problem's.
    misfits: usize,
    /// What makes it public.
    opening: Option<Edit>,
}

impl Method {
    fn read(found: Declaration<'_>, copier: &Copier<'_>) -> Option<Method> {
        let wanted = copier.arguments.iter().map(|argument| argument.ty);
        let (given, optional) = found.params.split_at_checked(wanted.len())?;
        let typed = pattern(r"(?s)^(?:params\s+)?([^=]*[^=\s])\s*\b\w+\s*(?:=.*)?$");
        let type_of = |param: &&str| Some(typed.captures(param)?[1].replace([' ', '\t'], ""));
        let types: Vec<String> = given.iter().map(type_of).collect::<Option<_>>()?;
        let misfits = types.iter().zip(wanted).map(|(it, ty)| misfit(it, ty)).sum::<Option<_>>()?;
        if !optional.iter().all(|param| param.contains('=')) {
            return None;
        }
        let head =
            pattern(r"((?:(?:public|private|protected|internal|static)\s+)*)\w[\w.<>\[\], ?]*$");
        let modifiers = head.captures(found.before)?.get(1)?;
        let is_static = modifiers.as_str().contains("static");
        let opened = if is_static { "public static " } else { "public " };
        let is_open = modifiers.as_str().contains("public");
        let opening = (!is_open).then(|| (modifiers.range(), opened.to_owned()));
        Some(Method { owner: owner(found.before)?, is_static, types, misfits, opening })
    }
}

/// As the driver rates it: 0 for the problem's own scalar, 1 for another that will do.
fn misfit(declared: &str, wanted: Type) -> Option<usize> {
    let name = pattern(r"(\w+)[\[\],>]*$").captures(declared)?;
    let scalar = match &name[1] {
        "int" | "Int32" => Scalar::Int,
        "long" | "Int64" => Scalar::Long,
        "double" | "Double" => Scalar::Double,
        "bool" | "Boolean" => Scalar::Bool,
        "string" | "String" => Scalar::String,
        _ => return None,
    };
    let will_do = matches!(wanted.scalar, Scalar::Int | Scalar::Long) && scalar.is_number();
    let has_depth = declared.matches(['[', ',', '<']).count() == wanted.depth;
    (has_depth && (scalar == wanted.scalar || will_do)).then_some((scalar != wanted.scalar).into())
}

/// `None` if any block that is open at the end of `code` is no class or namespace.
fn owner(code: &str) -> Option<String> {
    let mut open = Vec::new();
    for (at, brace) in code.match_indices(['{', '}']) {
        if brace == "{" { open.push(at) } else { open.truncate(open.len().saturating_sub(1)) }
    }
    let heading = pattern(r"\b(?:class|struct|namespace)\s+([\w.\u{80}-\u{ffff}]+)[^;{}]*$");
    let name = |start: &usize| Some(heading.captures(&code[..*start])?.get(1)?.as_str());
    Some(open.iter().map(name).collect::<Option<Vec<_>>>()?.join(".")).filter(|it| !it.is_empty())
}

/// Of a scalar, a `T[,]` or a `T[][]`.
fn literal(value: &Value, ty: &str) -> String {
    match (value, ty.strip_suffix("[]")) {
        (Value::List(list), Some(element)) => {
            format!("new {ty} {{{}}}", items(list, |item| literal(item, element)))
        }
        (Value::List(list), None) => {
            let scalar = ty.split('[').next().unwrap_or(ty);
            let cell =
                |item: &Value| literal(item, if item.as_list().is_some() { ty } else { scalar });
            format!("{{{}}}", items(list, cell))
        }
        (Value::Int(int), _) if matches!(ty, "int" | "Int32") => (*int as i32).to_string(),
        (scalar, _) => ESCAPES.literal(scalar, ["", ""]),
    }
}
