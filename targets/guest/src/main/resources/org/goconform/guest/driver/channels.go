package driver

import "unsafe"

// The compiler passes an element by its address, so these serve all channels. None of them waits.

type channel = chan int32

//extern runtime.makechan
func makechan(t *rtype, size int) channel

//extern runtime.makechan64
func makechan64(t *rtype, size int64) channel

//extern runtime.chansend1
func chansend1(c channel, v unsafe.Pointer)

//extern runtime.chanrecv2
func chanrecv2(c channel, v unsafe.Pointer) bool

//extern runtime.selectnbsend
func selectnbsend(c channel, v unsafe.Pointer) bool

//extern runtime.selectnbrecv
func selectnbrecv(v unsafe.Pointer, c channel) (selected, wasSent bool)

// What a receive came to.
const (
	wouldWait = iota
	sentValue
	zeroValue
)

func ChannelType() uintptr { return descriptorOf(channel(nil)) }

func MakeChannel(d *channel, size int) { *d = makechan(operand(), size) }

func WideMakeChannel(d *channel) { *d = makechan64(operand(), Operands.low) }

func ChannelLen(c *channel) int { return len(*c) }

func ChannelCap(c *channel) int { return cap(*c) }

func Close(c *channel) { close(*c) }

func TrySend(c *channel, v unsafe.Pointer) bool { return selectnbsend(*c, v) }

// Send leaves it to the runtime to tell a full channel from a closed one.
func Send(c *channel, v unsafe.Pointer) bool {
	if len(*c) == cap(*c) {
		return TrySend(c, v)
	}
	chansend1(*c, v)
	return true
}

func TryReceive(c *channel, v unsafe.Pointer) int {
	selected, wasSent := selectnbrecv(v, *c)
	if !selected {
		return wouldWait
	}
	return outcome(wasSent)
}

// Receive first asks an empty channel whether it is closed, which takes nothing out of it.
func Receive(c *channel, v unsafe.Pointer) int {
	if len(*c) == 0 && TryReceive(c, nil) == wouldWait {
		return wouldWait
	}
	return outcome(chanrecv2(*c, v))
}

func outcome(wasSent bool) int {
	if wasSent {
		return sentValue
	}
	return zeroValue
}
