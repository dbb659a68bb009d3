// A blur, a histogram and a flood fill on an image of bytes.
package main

const width, height = 160, 120

type point struct{ x, y int }

func blur(to, from []byte) {
	for y := 1; y < height-1; y++ {
		for x := 1; x < width-1; x++ {
			at := y*width + x
			near := int(from[at-1]) + int(from[at+1]) + int(from[at-width]) + int(from[at+width])
			to[at] = byte((4*int(from[at]) + near) >> 3)
		}
	}
}

func median(image []byte) byte {
	var counts [256]int
	for _, shade := range image {
		counts[shade]++
	}
	shade := 0
	for seen := counts[0]; 2*seen < len(image); seen += counts[shade] {
		shade++
	}
	return byte(shade)
}

func fill(image []byte, start point, limit byte) int {
	seen := make([]bool, len(image))
	queue := []point{start}
	area := 0
	for ; len(queue) > 0; queue = queue[1:] {
		for _, step := range [...]point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			p := point{queue[0].x + step.x, queue[0].y + step.y}
			if p.x < 0 || p.x >= width || p.y < 0 || p.y >= height {
				continue
			}
			if at := p.y*width + p.x; !seen[at] && image[at] <= limit {
				seen[at] = true
				queue = append(queue, p)
				area++
			}
		}
	}
	return area
}

func main() {
	a, b := make([]byte, width*height), make([]byte, width*height)
	x, area := uint32(5), 0
	for round := 0; round < 200; round++ {
		for i := range a {
			x = x*134775813 + 1
			a[i] = byte(x >> 24)
		}
		blur(b, a)
		blur(a, b)
		area += fill(a, point{width / 2, height / 2}, median(a)+8)
	}
	println(area)
}
