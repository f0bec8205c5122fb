//! The `.osm` format, as openstreetmap.org, Overpass, JOSM and osmium write it.

use std::borrow::Cow;
use std::str::FromStr;

use greenwave_input::{Place, Problem, decode, harmless, quote};
use greenwave_words::{Message, message};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::elements::{Elements, Id};
use super::{Stop, Watcher};
use crate::tags::Tags;

/// The watcher hears of every so many bytes.
const STRIDE: usize = 1 << 20;

/// Whether the first element in `start` is `<osm>`, in any encoding that [`decode`] knows.
pub fn is_osm(start: &[u8]) -> bool {
    let ascii =
        String::from_iter(start.iter().filter(|byte| (1..128).contains(*byte)).map(|&it| char::from(it)));
    let mut reader = Reader::from_str(&ascii);
    loop {
        let rest = &ascii[reader.buffer_position() as usize..];
        match reader.read_event() {
            Ok(Event::Decl(_) | Event::DocType(_) | Event::Comment(_) | Event::PI(_)) => {}
            Ok(Event::Text(text)) if text.trim().is_empty() => {}
            _ => return rest.strip_prefix("<osm").is_some_and(|rest| !rest.starts_with(char::is_alphabetic)),
        }
    }
}

pub fn read(bytes: &[u8], elements: &mut Elements, go_on: Watcher) -> Result<(), Stop> {
    let text = match str::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => Cow::Borrowed(text.trim_start_matches('\u{feff}')),
        _ => Cow::Owned(decode(bytes).map_err(Stop::Fault)?),
    };
    let mut reader = Reader::from_str(&text);
    reader.config_mut().expand_empty_elements = true;
    let mut places = Places { text: &text, offset: 0, place: Place { line: 1, column: 1 } };
    let mut document = Document { elements, depth: 0, open: None, is_in_remark: false };
    let mut reported = 0;
    loop {
        let offset = reader.buffer_position() as usize;
        if offset >= reported + STRIDE {
            reported = offset;
            go_on(offset as f64 / text.len() as f64).then_some(()).ok_or(Stop::Cancelled)?;
        }
        let event = reader.read_event().map_err(|error| {
            let is_at_end = reader.buffer_position() as usize >= text.len();
            let is_cut = is_at_end && matches!(error, quick_xml::Error::Syntax(_));
            let cause = if is_cut { message!(MapCutShort) } else { damaged(error) };
            Stop::Fault(Problem::error(places.at(reader.error_position() as usize), cause))
        })?;
        let place = places.at(offset);
        if document.take(event, place).map_err(Stop::Fault)? {
            return Ok(());
        }
    }
}

fn damaged(cause: impl ToString) -> Message {
    message!(MapDamaged { cause: String::from_iter(harmless(&cause.to_string()).chars().take(200)) })
}

/// Turns offsets into lines and columns. It counts on from the last, so the offsets should rise.
struct Places<'a> {
    text: &'a str,
    offset: usize,
    place: Place,
}

impl Places<'_> {
    fn at(&mut self, offset: usize) -> Place {
        let passed = self.text.get(self.offset..offset).unwrap_or_default();
        if let Some((_, last)) = passed.rsplit_once('\n') {
            let line = self.place.line + passed.bytes().filter(|&byte| byte == b'\n').count() as u32;
            self.place = Place { line, column: 1 + last.chars().count() as u32 };
        } else {
            self.place.column += passed.chars().count() as u32;
        }
        self.offset += passed.len();
        self.place
    }
}

struct Document<'a> {
    elements: &'a mut Elements,
    /// 1 within `<osm>`.
    depth: usize,
    open: Option<Open>,
    /// Overpass says there that it has given up before the end.
    is_in_remark: bool,
}

/// A node, way or relation whose end is still to come.
struct Open {
    kind: Kind,
    id: Id,
    place: Place,
    parts: Vec<Id>,
    tags: Tags<'static>,
}

enum Kind {
    Node { latitude: f64, longitude: f64 },
    Way,
    Relation,
}

impl Document<'_> {
    /// Answers whether the document is over.
    fn take(&mut self, event: Event, place: Place) -> Result<bool, Problem> {
        match event {
            Event::Start(element) => {
                self.depth += 1;
                self.start(&element, place).map_err(|cause| Problem::error(place, cause))?;
            }
            Event::End(_) => {
                (self.depth, self.is_in_remark) = (self.depth.saturating_sub(1), false);
                if let Some(open) = self.open.take_if(|_| self.depth == 1) {
                    let place = open.place;
                    self.finish(open).map_err(|cause| Problem::error(place, cause))?;
                }
                return Ok(self.depth == 0);
            }
            Event::Text(text) if self.is_in_remark && self.elements.warnings.is_empty() => {
                let text = String::from_iter(harmless(text.trim()).chars().take(200));
                self.elements.warnings.push(Problem::warning(place, message!(MapRemark { text })));
            }
            Event::Eof => return Err(Problem::error(place, message!(MapCutShort))),
            _ => {}
        }
        Ok(false)
    }

    fn start(&mut self, element: &BytesStart, place: Place) -> Result<(), Message> {
        match (self.depth, element.name().0, &mut self.open) {
            (2, "remark", _) => self.is_in_remark = true,
            (2, name @ ("node" | "way" | "relation"), _) => {
                let [id, latitude, longitude, visible, action] =
                    attributes(element, ["id", "lat", "lon", "visible", "action"])?;
                if visible.is("false") || action.is("delete") {
                    return Ok(());
                }
                let kind = match name {
                    "node" => Kind::Node { latitude: latitude.number()?, longitude: longitude.number()? },
                    "way" => Kind::Way,
                    _ => Kind::Relation,
                };
                self.open =
                    Some(Open { kind, id: id.number()?, place, parts: Vec::new(), tags: Tags::default() });
            }
            (3, "tag", Some(open)) if open.tags.0.len() < Tags::MOST => {
                let [key, value] = attributes(element, ["k", "v"])?;
                open.tags.0.push((key.text()?.to_owned().into(), value.text()?.to_owned().into()));
            }
            (3, "nd", Some(open @ Open { kind: Kind::Way, .. })) => {
                let [id, latitude, longitude] = attributes(element, ["ref", "lat", "lon"])?;
                let id = id.number()?;
                open.parts.push(id);
                // Overpass may write a way's places into it, and leave its nodes out.
                if latitude.value.is_some() {
                    self.elements.add_node(id, latitude.number()?, longitude.number()?, &Tags::default())?;
                }
            }
            (3, "member", Some(open @ Open { kind: Kind::Relation, .. })) => {
                let [id, kind] = attributes(element, ["ref", "type"])?;
                if kind.is("way") {
                    open.parts.push(id.number()?);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(&mut self, Open { kind, id, place, parts, tags }: Open) -> Result<(), Message> {
        match kind {
            Kind::Node { latitude, longitude } => self.elements.add_node(id, latitude, longitude, &tags),
            Kind::Way => self.elements.add_way(id, Some(place), parts, &tags),
            Kind::Relation => self.elements.add_relation(id, parts, &tags),
        }
    }
}

struct Attribute<'a> {
    element: &'a str,
    name: &'static str,
    value: Option<Cow<'a, str>>,
}

fn attributes<'a, const COUNT: usize>(
    element: &'a BytesStart,
    names: [&'static str; COUNT],
) -> Result<[Attribute<'a>; COUNT], Message> {
    let mut wanted = names.map(|name| Attribute { element: element.name().0, name, value: None });
    for found in element.attributes().with_checks(false) {
        let found = found.map_err(damaged)?;
        if let Some(attribute) = wanted.iter_mut().find(|it| it.name == found.key.0) {
            attribute.value = Some(found.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?);
        }
    }
    Ok(wanted)
}

impl Attribute<'_> {
    fn is(&self, value: &str) -> bool {
        self.value.as_deref() == Some(value)
    }

    fn text(&self) -> Result<&str, Message> {
        let missing = || message!(MapAttributeMissing { element: self.element, name: self.name });
        self.value.as_deref().ok_or_else(missing)
    }

    fn number<Number: FromStr>(&self) -> Result<Number, Message> {
        let text = self.text()?;
        text.trim().parse().map_err(|_| message!(MapAttributeBad { name: self.name, found: quote(text) }))
    }
}
