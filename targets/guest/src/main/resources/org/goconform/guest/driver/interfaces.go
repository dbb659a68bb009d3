package driver

import "unsafe"

// Conversions and assertions, with the calls that the compiler makes for them. The operand is the
// type that is converted or asserted to.

// A tabled value stands for one of any interface type that has methods.
type tabled = interface{ M() }

type iface struct {
	table *[1 << 16]uintptr // the dynamic type, and then the methods
	data  unsafe.Pointer
}

//extern runtime.requireitab
func requireitab(to, dynamic *rtype) *[1 << 16]uintptr

//extern runtime.assertitab
func assertitab(to, dynamic *rtype) *[1 << 16]uintptr

//extern runtime.ifaceT2Ip
func ifaceT2Ip(to, dynamic *rtype) bool

//extern runtime.ifaceE2E2
func ifaceE2E2(from interface{}) (interface{}, bool)

//extern runtime.ifaceI2E2
func ifaceI2E2(from tabled) (interface{}, bool)

//extern runtime.ifaceE2I2
func ifaceE2I2(to *rtype, from interface{}) (tabled, bool)

//extern runtime.ifaceI2I2
func ifaceI2I2(to *rtype, from tabled) (tabled, bool)

//extern runtime.ifaceE2T2P
func ifaceE2T2P(to *rtype, from interface{}) (unsafe.Pointer, bool)

//extern runtime.ifaceI2T2P
func ifaceI2T2P(to *rtype, from tabled) (unsafe.Pointer, bool)

//extern runtime.ifaceE2T2
func ifaceE2T2(to *rtype, from interface{}, result unsafe.Pointer) bool

//extern runtime.ifaceI2T2
func ifaceI2T2(to *rtype, from tabled, result unsafe.Pointer) bool

func DropTable(d *interface{}, s *tabled) { *d = *s }

// The data word is read last, since making a table may start a collection that moves the value.

func RequireTable(d *iface, s *eface) {
	d.table = requireitab(operand(), s.descriptor)
	d.data = s.data
}

func AssertTable(d *iface, s *eface) {
	d.table = assertitab(operand(), s.descriptor)
	d.data = s.data
}

func Implements(s *eface) bool { return ifaceT2Ip(operand(), s.descriptor) }

func EmptyToEmpty(d, s *interface{}) (ok bool) {
	*d, ok = ifaceE2E2(*s)
	return ok
}

func TabledToEmpty(d *interface{}, s *tabled) (ok bool) {
	*d, ok = ifaceI2E2(*s)
	return ok
}

func EmptyToTabled(d *tabled, s *interface{}) (ok bool) {
	*d, ok = ifaceE2I2(operand(), *s)
	return ok
}

func TabledToTabled(d, s *tabled) (ok bool) {
	*d, ok = ifaceI2I2(operand(), *s)
	return ok
}

func EmptyToPointer(d *unsafe.Pointer, s *interface{}) (ok bool) {
	*d, ok = ifaceE2T2P(operand(), *s)
	return ok
}

func TabledToPointer(d *unsafe.Pointer, s *tabled) (ok bool) {
	*d, ok = ifaceI2T2P(operand(), *s)
	return ok
}

func EmptyToValue(d unsafe.Pointer, s *interface{}) bool { return ifaceE2T2(operand(), *s, d) }

func TabledToValue(d unsafe.Pointer, s *tabled) bool { return ifaceI2T2(operand(), *s, d) }

// MethodAt gives the code that a call would jump to.
func MethodAt(s *iface, position int) uintptr {
	if s.table == nil {
		panicmem()
	}
	return s.table[1+position]
}
