const goconformWord = unsafe.Sizeof(uintptr(0))

// Where a map type's descriptor goes on after the part that all types have. This is gc's.
var goconformFieldsAt = 4*goconformWord + 16

func goconformAt(p unsafe.Pointer, offset uintptr) unsafe.Pointer {
	return unsafe.Pointer(uintptr(p) + offset)
}

// goconformHide hides p from escape analysis, so that what it points to stays where it would be.
// Nothing between the two steps can move the stack.
func goconformHide(p unsafe.Pointer) unsafe.Pointer {
	address := uintptr(p)
	return *(*unsafe.Pointer)(unsafe.Pointer(&address))
}

func goconformParts(x interface{}) (t, data unsafe.Pointer) {
	words := (*[2]unsafe.Pointer)(unsafe.Pointer(&x))
	return goconformHide(words[0]), goconformHide(words[1])
}

func goconformFields(t unsafe.Pointer) unsafe.Pointer {
	return goconformAt(t, goconformFieldsAt)
}

// goconformReflexive says whether a key equals itself, by its own type's comparison.
func goconformReflexive(t, key unsafe.Pointer) bool {
	keyType := *(*unsafe.Pointer)(goconformFields(t))
	equal := goconformClosure(goconformAt(keyType, 2*goconformWord+8))
	return (*(*func(a, b unsafe.Pointer) bool)(unsafe.Pointer(&equal)))(key, key)
}

// goconformClosure gives the function value in a descriptor's field. A runtime in C may put code
// there, whose first word is no address nearby. The field itself is then a closure for that code.
func goconformClosure(field unsafe.Pointer) unsafe.Pointer {
	if at := *(*uintptr)(field); goconformIsBare &&
		(at%goconformWord != 0 || **(**uintptr)(field)-at+1<<26 >= 1<<27) {
		return field
	}
	return *(*unsafe.Pointer)(field)
}

// goconformFold keeps the bits that place a key: the top 8 and the low 24.
func goconformFold(hash uintptr) uint64 {
	return uint64(hash>>(8*goconformWord-8)<<24 | hash&0xFFFFFF)
}

func goconformReadable(x interface{}) (t, m unsafe.Pointer) {
	if goconformForeign != "" {
		println("@goconform:foreign", goconformForeign, "@")
		panic("the map cannot be read")
	}
	return goconformParts(x)
}

func goconformHash(x interface{}, key unsafe.Pointer) uint64 {
	t, m := goconformReadable(x)
	if m == nil {
		return goconformMeasured(0)
	}
	return goconformMeasured(goconformFold(goconformMapHash(t, m, goconformHide(key))))
}

func goconformFigure(what string, x interface{}) uint64 {
	t, m := goconformReadable(x)
	if m == nil {
		return goconformMeasured(0)
	}
	return goconformMeasured(goconformMapFigure(what, t, m))
}

func goconformDump(x interface{}) {
	t, m := goconformParts(x)
	if m == nil {
		return
	}
	var record goconformRecord
	r := (*goconformRecord)(goconformHide(unsafe.Pointer(&record)))
	if goconformForeign == "" {
		goconformMapDump(r, t, m)
	} else {
		goconformGiveUp(r, goconformForeign)
	}
	println("@goconform:dumped @")
}

// A goconformRecord gathers a line of a dump, so that it takes one write and no allocation.
type goconformRecord struct {
	length int
	text   [256]byte
}

// goconformGiveUp ends a dump with the reason why the map is not what the profile describes.
func goconformGiveUp(r *goconformRecord, reason string) {
	goconformLine(r)
	goconformText(r, "foreign")
	goconformText(r, reason)
	goconformLine(r)
}

func goconformByte(r *goconformRecord, b byte) {
	if r.length == len(r.text)-3 {
		goconformFlush(r, "\\@\n")
	}
	if r.length == 0 {
		r.length = copy(r.text[:], "@goconform:map")
	}
	r.text[r.length] = b
	r.length++
}

func goconformFlush(r *goconformRecord, end string) {
	r.length += copy(r.text[r.length:], end)
	header := struct {
		bytes  *byte
		length int
	}{&r.text[0], r.length}
	print(*(*string)(unsafe.Pointer(&header)))
	r.length = 0
}

func goconformLine(r *goconformRecord) {
	if r.length > 0 {
		goconformFlush(r, " @\n")
	}
}

func goconformText(r *goconformRecord, word string) {
	goconformByte(r, ' ')
	for i := 0; i < len(word); i++ {
		goconformByte(r, word[i])
	}
}

func goconformDigits(r *goconformRecord, value, base uint64) {
	if value >= base {
		goconformDigits(r, value/base, base)
	}
	goconformByte(r, "0123456789abcdef"[value%base])
}

func goconformHex(r *goconformRecord, value uint64) {
	goconformByte(r, ' ')
	goconformDigits(r, value, 16)
}

func goconformDecimal(r *goconformRecord, value uint64) {
	goconformByte(r, ' ')
	goconformDigits(r, value, 10)
}
