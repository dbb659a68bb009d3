// Package debug takes settings of the collector, which change nothing that a program may rely on.
package debug

import "internal/host"

func SetGCPercent(percent int) int { return host.Unknown("the collector's setting", 100) }

func FreeOSMemory() { host.Collect() }
