package main

type counter struct{ n int }

func (c counter) get() int       { return c.n }
func (c *counter) add(by ...int) { c.n += len(by) }

type inner struct{ *counter }
type outer struct {
	pad int
	inner
}
type getter interface{ get() int }
type wrapped struct{ getter }

func main() {
	c := counter{1}
	early, add := c.get, c.add
	add(0, 0)
	println(early(), c.get())

	o := outer{inner: inner{&c}}
	o.add(0)
	outer.add(o, 0)
	(*outer).add(&o)
	println(o.n, (*counter).get(&c), getter.get(o), getter(wrapped{&o}).get())

	var g getter = c
	c.n = 0
	bound := g.get
	g = nil
	println(bound())

	defer func() { println(recover() != nil) }()
	_ = (*counter)(nil).get
}
