// The table of pieces, as Rust sends it: see src-tauri/crates/traffic/src/piece.rs.

import type { Piece, PieceFacts } from "../../backend/generated";
import { traffic } from "../../backend/traffic";

let table: PieceFacts[] = [];

/** The page waits for this before it shows anything. */
export async function loadPieces(): Promise<void> {
  table = await traffic.pieces();
}

/** In the order of the toolbar. */
export function allPieces(): Piece[] {
  return table.map(({ word }) => word);
}

export function factsOf(piece: Piece): PieceFacts {
  const facts = table.find(({ word }) => word === piece);
  if (!facts) throw new Error(`Rust has sent no piece called ${piece}`);
  return facts;
}
