// Package runtime reaches the collector and the scheduler.
package runtime

import "internal/host"

type Error interface {
	error
	RuntimeError()
}

func GC() { host.Collect() }

func Gosched() { host.Yield() }

func Goexit() { host.Goexit() }

// KeepAlive has nothing to do, since no finalizer can tell when x dies.
func KeepAlive(x any) {}

func GOMAXPROCS(n int) int { return host.Unknown("the number of processors", 1) }

func NumCPU() int { return host.Unknown("the number of processors", 1) }
