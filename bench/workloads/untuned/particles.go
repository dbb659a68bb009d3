// A game's frame: float32 particles that bounce, collide and are replaced.
package main

type vector struct{ x, y float32 }

func (a vector) plus(b vector) vector   { return vector{a.x + b.x, a.y + b.y} }
func (a vector) times(k float32) vector { return vector{a.x * k, a.y * k} }
func (a vector) dot(b vector) float32   { return a.x*b.x + a.y*b.y }

type particle struct {
	at, speed vector
	life      int
}

var seed uint32

func random() float32 {
	seed = seed*69069 + 1
	return float32(int(seed>>20)) / 4096
}

func main() {
	seed = 1
	var all []*particle
	hits := 0
	for frame := 0; frame < 1500; frame++ {
		for len(all) < 60 {
			at := vector{640 * random(), 480 * random()}
			all = append(all, &particle{at, vector{random() - 0.5, random()}, int(200 * random())})
		}
		alive := all[:0]
		for _, p := range all {
			p.speed = p.speed.plus(vector{0, 0.1})
			p.at = p.at.plus(p.speed)
			if p.at.y > 480 {
				p.at.y, p.speed.y = 480, -0.8*p.speed.y
			}
			for _, q := range alive {
				if gap := p.at.plus(q.at.times(-1)); gap.dot(gap) < 100 {
					p.speed, q.speed = q.speed, p.speed
					hits++
				}
			}
			if p.life--; p.life > 0 {
				alive = append(alive, p)
			}
		}
		all = alive
	}
	println(hits)
}
