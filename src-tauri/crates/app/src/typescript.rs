//! Writes the page's client from the list of commands: a file for each group, and `generated.ts` with the types.

use std::collections::{BTreeMap, BTreeSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::commands;
use crate::handler::{Declaration, Handler, Parameter, Registry, TypeNames};

/// The first line of each file.
pub const HEADER: &str = "// Generated from src-tauri/crates/app/src/commands. Do not edit.\n";

/// The names and texts of the files that belong in `ui/src/backend`.
pub fn client() -> BTreeMap<String, String> {
    let types = Types { config: Config::new().with_large_int("number"), declarations: BTreeMap::new() };
    let mut client = Client { types, groups: BTreeMap::new() };
    commands::declare(&mut client);
    // The page needs these too, though no signature names them.
    client.types.visit::<greenwave_game::Fault>();
    client.types.visit::<greenwave_game::picture::Part>();
    client.types.visit::<greenwave_traffic::piece::Facts>();
    client.types.visit::<greenwave_traffic::sim::Lamp>();

    let groups = client.groups.iter().map(|(name, group)| (format!("{name}.ts"), group.text(name)));
    groups.chain([("generated.ts".into(), client.types.text())]).collect()
}

struct Client {
    types: Types,
    groups: BTreeMap<&'static str, Group>,
}

#[derive(Default)]
struct Group {
    imported_types: BTreeSet<String>,
    has_channels: bool,
    functions: String,
}

impl Registry for Client {
    fn add<Types, const N: usize>(&mut self, command: Declaration<N>, handler: impl Handler<Types, N>) {
        let (parameters, answer) = handler.signature(&mut self.types);
        let group = self.groups.entry(command.group).or_default();
        let (mut declared, mut passed) = (Vec::new(), Vec::new());
        for (name, parameter) in command.arguments.into_iter().zip(parameters) {
            match parameter {
                Parameter::Value(of) => {
                    let optional = if of.ends_with("| null") { "?" } else { "" };
                    declared.push(format!("{name}{optional}: {of}"));
                    passed.push(name.into());
                }
                Parameter::Channel(of) => {
                    declared.push(format!("{name}: (message: {of}) => void"));
                    passed.push(format!("{name}: new Channel({name})"));
                    group.has_channels = true;
                }
            }
        }
        let answer = if answer == "null" { "void" } else { &answer };
        let signature = format!("({}): Promise<{answer}>", declared.join(", "));
        let words = signature.split(|letter: char| !letter.is_alphanumeric());
        group
            .imported_types
            .extend(words.filter(|it| self.types.declarations.contains_key(*it)).map(Into::into));

        if !command.docs.is_empty() {
            group.functions += &format!("  /**{} */\n", command.docs.concat());
        }
        let method = command.alias.map_or_else(|| camel_case(command.name), Into::into);
        let values = if N == 0 { String::new() } else { format!(", {{ {} }}", passed.join(", ")) };
        group.functions += &format!("  {method}: {signature} => invoke(\"{}\"{values}),\n", command.name);
    }
}

impl Group {
    fn text(&self, name: &str) -> String {
        let mut text = format!("{HEADER}// biome-ignore-all format: generated\n\n");
        if !self.imported_types.is_empty() {
            let mut types = Vec::from_iter(self.imported_types.iter().cloned());
            // The order that Biome asks for.
            types.sort_by_key(|name| name.to_lowercase());
            let types = types.join(", ");
            text += &format!("import type {{ {types} }} from \"./generated\";\n");
        }
        let channel = if self.has_channels { "Channel, " } else { "" };
        text += &format!("import {{ {channel}invoke }} from \"./invoke\";\n\n");
        text + &format!(
            "/** Each rejects with a `Fault`. */\nexport const {name} = {{\n{}}};\n",
            self.functions
        )
    }
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |so_far, word| so_far + &word[..1].to_uppercase() + &word[1..])
}

/// Every type that has been named, and the types inside them.
struct Types {
    config: Config,
    declarations: BTreeMap<String, String>,
}

impl Types {
    fn text(&self) -> String {
        self.declarations
            .values()
            .fold(HEADER.into(), |text, declaration| text + "\nexport " + declaration + "\n")
    }
}

impl TypeNames for Types {
    fn of<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }
}

impl TypeVisitor for Types {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return T::visit_generics(self);
        }
        let (name, declaration) = (T::ident(&self.config), T::decl(&self.config));
        match self.declarations.insert(name.clone(), declaration.clone()) {
            Some(known) => assert_eq!(known, declaration, "two types are called {name}: use #[ts(rename)]"),
            None => T::visit_dependencies(self),
        }
    }
}
