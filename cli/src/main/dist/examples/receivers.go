// Try it with: goconform run receivers.go --target go
package main

import (
	"fmt"
	"slices"
)

type counter struct{ n int }

func (c counter) peek() int { return c.n }
func (c *counter) add()     { c.n++ }

type named struct {
	counter
	name string
}

func twice[T any](v T) []T { return []T{v, v} }

func main() {
	c := named{counter{1}, "hits"}
	peek := c.peek
	var copied interface{ peek() int } = c
	c.add()
	fmt.Println(peek(), copied.peek(), c.peek())

	queue := make(chan named, 2)
	for v := range slices.Values(twice(c)) {
		queue <- v
	}
	close(queue)
	seen := map[string]int{}
	for v := range queue {
		seen[v.name]++
		fmt.Printf("%+v %T %q %.1f\n", v, v, v.name, 1.5)
	}
	fmt.Println(seen, append([]string{}, "a"+c.name))
	for name, n := range seen {
		println(name, n)
	}
}
