//! `check` for a traffic level.

use std::path::Path;

use greenwave_game::open::open_design;
use greenwave_input::harmless;
use greenwave_traffic::Level;
use greenwave_traffic::analysis::Survey;
use greenwave_traffic::design::dollars;
use greenwave_traffic::route::Route;
use serde_json::json;

use crate::output::{Answer, BadInput, Output, warn};

pub fn check(
    level: &Level,
    design: Option<&Path>,
    mut warnings: Vec<String>,
    output: Output,
) -> Result<Answer, BadInput> {
    let built = design.map(|path| open_design(path, level).map(|read| warn(path, read))).transpose()?;
    let is_built = built.is_some();
    let (design, doubts) = built.unwrap_or_else(|| (level.blank_design(), Vec::new()));
    let (Survey { routes, advice, .. }, cost) = (Survey::new(level, &design), design.cost(level));
    let budget = level.budget_at(design.stage());
    warnings.extend(doubts);
    for advice in advice.into_iter().filter(|_| is_built) {
        eprintln!("warning: {}", advice.message);
        warnings.push(advice.message);
    }
    let as_json = |route: &Route| {
        let cells = route.is_connected().then_some(&route.cells);
        let entrance = level.as_written(route.entrance);
        let color = &level.flows[route.flow].color.name;
        json!({"color": color, "entrance": entrance, "cells": cells, "length": cells.map(Vec::len)})
    };
    let as_text = |route: &Route| {
        let length =
            if route.is_connected() { format!("{} cells", route.cells.len()) } else { "no route".into() };
        format!("\n  {} from {}: {length}", level.color_words(route.flow), level.describe(route.entrance))
    };
    let result = json!({
        "kind": "traffic",
        "name": level.name,
        "rows": level.rows,
        "columns": level.columns,
        "warnings": warnings,
        "budget": budget,
        "cost": cost,
        "cars": level.car_count(),
        "routes": routes.iter().map(as_json).collect::<Vec<_>>(),
    });
    output.print(&result, || {
        format!(
            "{}: a traffic level of {} rows and {} columns, with {} cars\nCost {} of {}{}",
            harmless(&level.name),
            level.rows,
            level.columns,
            level.car_count(),
            dollars(cost),
            dollars(budget),
            routes.iter().map(as_text).collect::<String>(),
        )
    })?;
    Ok(Answer::Yes)
}
