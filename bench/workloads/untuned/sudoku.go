// A backtracking search with bit sets.
package main

type grid struct {
	cells                [81]uint8
	rows, columns, boxes [9]uint16
	tries                int
}

func (g *grid) toggle(cell int, bit uint16) {
	g.rows[cell/9] ^= bit
	g.columns[cell%9] ^= bit
	g.boxes[cell/27*3+cell%9/3] ^= bit
}

func (g *grid) solve(cell int) bool {
	for cell < 81 && g.cells[cell] != 0 {
		cell++
	}
	if cell == 81 {
		return true
	}
	used := g.rows[cell/9] | g.columns[cell%9] | g.boxes[cell/27*3+cell%9/3]
	for digit := uint8(1); digit <= 9; digit++ {
		if bit := uint16(1) << digit; used&bit == 0 {
			g.tries++
			g.cells[cell] = digit
			g.toggle(cell, bit)
			if g.solve(cell + 1) {
				return true
			}
			g.toggle(cell, bit)
		}
	}
	g.cells[cell] = 0
	return false
}

func main() {
	const puzzle = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"
	tries := 0
	for round := 0; round < 40; round++ {
		var g grid
		for cell, c := range puzzle {
			if c != '0' {
				g.cells[cell] = uint8(c - '0')
				g.toggle(cell, 1<<g.cells[cell])
			}
		}
		g.solve(0)
		tries += g.tries
	}
	println(tries)
}
