//! Makes a struct of each English message, with a field for each variable, so that the compiler checks every use.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

/// The files in `locales/en`. Watching the whole folder would rebuild the rules for each change to the page's words.
const TOPICS: &[&str] = &[
    "board",
    "building",
    "common",
    "dialogs",
    "editor",
    "files",
    "hints",
    "labels",
    "library",
    "lot-files",
    "maps",
    "parking",
    "pieces",
    "runs",
    "traffic-files",
];

fn main() {
    let (mut english, mut structs, mut ids) = (String::new(), String::new(), Vec::new());
    for topic in TOPICS {
        let path = format!("locales/en/{topic}.ftl");
        println!("cargo::rerun-if-changed={path}");
        let text = fs::read_to_string(&path).expect("each topic has a file in UTF-8");
        let resource = fluent_syntax::parser::parse(&*text).unwrap_or_else(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            panic!("{path}:{line}: {}", errors[0])
        });
        for entry in &resource.body {
            if let Entry::Message(message) = entry {
                structs += &declaration(message);
                ids.push(message.id.name.to_owned());
            }
        }
        english += &format!("{text}\n");
    }
    let catalog =
        format!("pub const ENGLISH: &str = {english:?};\npub const IDS: &[&str] = &{ids:?};\n{structs}");
    let folder = env::var_os("OUT_DIR").expect("Cargo runs this");
    fs::write(Path::new(&folder).join("catalog.rs"), catalog).expect("Cargo's folder can be written");
}

fn declaration(message: &Message<&str>) -> String {
    let id = message.id.name;
    let name: String = id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let mut variables = Variables::default();
    for pattern in message.value.iter().chain(message.attributes.iter().map(|form| &form.value)) {
        variables.add_pattern(pattern);
    }
    let fields: String = variables.0.iter().map(|it| format!("pub {it}: Message, ")).collect();
    let arguments: String = variables.0.iter().map(|it| format!("({it:?}, self.{it}), ")).collect();
    format!(
        "pub struct {name} {{ {fields}}}\n\
         impl {name} {{ pub fn message(self) -> Message {{ Message::entry({id:?}, [{arguments}]) }} }}\n"
    )
}

#[derive(Default)]
struct Variables<'a>(BTreeSet<&'a str>);

impl<'a> Variables<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.0.insert(id.name);
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}
