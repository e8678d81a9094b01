//! Indexes the problem folders, so that adding one touches nothing outside it.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml::de::{DeTable, DeValue};
use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let (mut modules, mut entries) = (String::new(), String::new());
    for folder in WalkDir::new(&root).min_depth(1).max_depth(1).sort_by_file_name() {
        let folder = folder?.into_path();
        if folder.join("problem.toml").is_file() {
            let id = folder.file_name().unwrap_or_default().to_string_lossy();
            let (module, code) =
                (format!("problem_{}", id.replace('-', "_")), folder.join("problem.rs"));
            let mut programs = "&[]".to_owned();
            if code.is_file() {
                writeln!(modules, "#[path = {code:?}] mod {module};")?;
                programs = format!("{module}::PROGRAMS");
            }
            entries += &entry(&folder, &programs).map_err(|error| format!("{id}: {error}"))?;
        }
    }
    let index = format!("{modules}/// Sorted by id.\npub static ALL: &[Entry] = &[\n{entries}];");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("index.rs"), index)?)
}

fn entry(folder: &Path, programs: &str) -> Result<String> {
    let text = fs::read_to_string(folder.join("problem.toml"))?;
    let problem = DeValue::Table(DeTable::parse(&text)?.into_inner());
    let id = folder.file_name().unwrap_or_default();
    let title = string(&problem, "title")?;
    let number = |name| Result::Ok(key(&problem, name)?.as_integer().ok_or("expected a number")?);
    let (lesson, level) = (number("lesson")?, number("level")?);
    let topics = strings(&problem, "topics")?;
    let (kind, signature) = task(&problem)?;
    let mut files = files(folder)?;
    if let Ok(query) = key(&problem, "query") {
        let schema = string(query, "schema")?;
        writeln!(files, "({schema:?}, include_str!({:?})),", folder.join(schema))?;
    }
    Ok(format!(
        "Entry {{ id: {id:?}, title: {title:?}, lesson: {lesson}, level: {level}, \
         topics: &{topics:?}, kind: {kind:?}, signature: {signature:?}, \
         programs: {programs}, files: &[\n{files}] }},\n"
    ))
}

/// Its kind and its signature.
fn task(problem: &DeValue<'_>) -> Result<(&'static str, String)> {
    if let Ok(query) = key(problem, "query") {
        let [tables, columns] = [strings(query, "tables")?, strings(query, "columns")?];
        return Ok(("sql", format!("({}) -> ({})", tables.join(", "), columns.join(", "))));
    }
    let task = key(problem, "signature")?;
    let (kind, returns) = match task.get("stdin") {
        Some(_) => ("stdio", "string"),
        None => ("function", string(task, "returns")?),
    };
    Ok((kind, format!("({}) -> {returns}", params(task)?)))
}

fn params(table: &DeValue<'_>) -> Result<String> {
    let params = key(table, "params")?.as_array().ok_or("`params` is no array")?;
    let declare = |param| Ok(format!("{}: {}", string(param, "name")?, string(param, "type")?));
    let params = params.iter().map(|param| declare(param.get_ref()));
    Ok(params.collect::<Result<Vec<_>>>()?.join(", "))
}

fn files(folder: &Path) -> Result<String> {
    let mut files = String::new();
    let is_kept =
        |file: &walkdir::DirEntry| !file.file_name().to_string_lossy().starts_with(['.', '_']);
    for file in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_kept) {
        let path = file?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            writeln!(files, "({name:?}, include_str!({path:?})),")?;
        }
    }
    Ok(files)
}

fn key<'a>(table: &'a DeValue<'a>, name: &str) -> Result<&'a DeValue<'a>> {
    Ok(table.get(name).ok_or_else(|| format!("`{name}` is missing"))?.get_ref())
}

fn string<'a>(table: &'a DeValue<'a>, name: &str) -> Result<&'a str> {
    Ok(key(table, name)?.as_str().ok_or_else(|| format!("`{name}` is no string"))?)
}

fn strings<'a>(table: &'a DeValue<'a>, name: &str) -> Result<Vec<&'a str>> {
    let items = key(table, name)?.as_array().ok_or_else(|| format!("`{name}` is no array"))?;
    Ok(items.iter().filter_map(|item| item.get_ref().as_str()).collect())
}
