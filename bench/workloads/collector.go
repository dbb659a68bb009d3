// Short-lived trees beside a long-lived one, which every collection has to trace.
package main

type node struct {
	left, right *node
	value       int
}

func build(depth int) *node {
	if depth == 0 {
		return &node{value: 1}
	}
	return &node{build(depth - 1), build(depth - 1), depth}
}

func total(tree *node) int {
	if tree == nil {
		return 0
	}
	return tree.value + total(tree.left) + total(tree.right)
}

var kept *node

func main() {
	kept = build(14)
	sum := 0
	for round := 0; round < 1000; round++ {
		sum += total(build(9))
	}
	println(sum + total(kept))
}
