// A part of the campaign map, for the menu of orders. `sheet` is made by close_up.py.
#import "board.typ": board, ink, paper
#let sheet = json(bytes(sys.inputs.sheet))
#let (x, y, width, height) = sheet.frame.map(length => length * 1pt)

#set page(width: width, height: height, margin: 0pt, fill: paper)
#set text(font: "Libertinus Serif", fill: ink, lang: sheet.language)

#place(top + left, dx: -x, dy: -y, box(width: width, height: height, board(sheet)))
