// Typst sources that print what Trowel does, in the same fonts.

/** Defines `card` and `rows`, for `TYPST_SHEETS` or `TYPST_PICTURES`. */
export function typstCard(photos: boolean): string {
  return `#set text(font: "Alegreya", size: 7pt, number-type: "lining")
#set par(leading: 0.56em)

#let rows = csv("cards.csv", row-type: dictionary)
#let card(row) = box(width: 63mm, height: 88mm, {
  place(dx: 4mm, dy: 5mm, box(width: 55mm, text(font: "Alegreya Sans", weight: 800, size: 10pt, row.name)))
  place(dx: 4mm, dy: 55.7mm, box(width: 55mm, row.text))
${photos ? '  place(dx: 4mm, dy: 11mm, image(row.photo, width: 55mm, height: 41mm, fit: "cover"))\n' : ''}})
`;
}

export const TYPST_SHEETS = `
#set page(paper: "a4", margin: (x: 10.5mm, y: 16.4mm))
#for sheet in rows.chunks(9) { page(grid(columns: 3, ..sheet.map(card))) }
`;

export const TYPST_PICTURES = `
#set page(width: 63mm, height: 88mm, margin: 0mm)
#for row in rows { page(card(row)) }
`;

export const TYPST_RULEBOOK = `#set page(paper: "a5", margin: (x: 14.7mm, top: 18mm, bottom: 22mm), numbering: "1", header: text(7pt)[Rules])
#set text(font: "Alegreya", size: 10.5pt, number-type: "lining")
#set par(leading: 0.68em, spacing: 1.15em)
#show heading: set text(font: "Alegreya Sans", weight: 800, size: 17pt)
#show heading: it => block(width: 100%, stroke: (bottom: 1pt), inset: (bottom: 6pt), above: 2em, it)

`;
