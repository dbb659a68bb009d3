package org.goconform.reference.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.goconform.reference.Programs;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.Transcript;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Package unsafe on the reference, where {@code P} is {@code unsafe.Pointer}. */
class PointersTest {
  private static Transcript run(String body) {
    return Programs.run(
        """
        import "unsafe"
        type P = unsafe.Pointer
        type header struct { p P; n, c int }
        type padded struct { a int8; b int32 }
        func main() {
        %s
        }"""
            .formatted(body));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          f := float32(1); *(*uint32)(P(&f)) += 1 << 23; println(int(f)) # 2
          z := 1 + 2i; h := (*[2]float64)(P(&z)); h[0] = h[1]; println(z == 2+2i) # true
          a := [2]uint16{0x0102, 0x0304}; b := (*[4]byte)(P(&a)); b[1] = 0; println(b[2], a[0], *(*int32)(P(&a))) # 4 2 50593794
          s := []padded{{1, 2}, {3, 4}}; println(*(*int32)(unsafe.Add(P(&s[0]), 12))) # 4
          s := []padded{{-1, 2}}; t := *(*struct{ x uint8; y uint32 })(P(&s[0])); println(t.x, t.y) # 255 2
          a := [3]int{1, 2, 3}; s := (*[1 << 20]int)(P(&a))[1:3:3]; copy(s, a[:]); println(a[2], append(s, 7)[0]) # 2 1
          a := [2]int32{1, 2}; p := (*uint32)(P(&a)); println(P(p) == P(&a[0]), P(p) == P(&a[1])) # true false
          a := [4]int16{}; println(uintptr(P(&a[3])) - uintptr(P(&a))) # 6
          s := make([]int32, 1, 3); h := (*header)(P(&s)); h.n = 2; println(len(s), h.c, h.p == P(&s[0])) # 2 3 true
          a := [2]int32{5, 6}; h := header{P(&a), 1, 2}; println((*(*[]int32)(P(&h)))[:2][1]) # 6
          s := []int{1}; println(*(*uintptr)(P(&s)) == uintptr(P(&s[0]))) # true
          a := [2]int{4, 5}; var s []int; h := (*[3]uintptr)(P(&s)); h[0] = uintptr(P(&a)); h[1] = 2; h[2] = 2; println(s[1]) # 5
          b := []byte("ab"); var s string; h := (*[2]uintptr)(P(&s)); h[0] = uintptr(P(&b[0])); h[1] = 2; println(s) # ab
          defer func() { println(recover() != nil) }(); p := (*byte)(P(^uintptr(0))); print(len(unsafe.Slice(p, 1))); _ = unsafe.String(p, 2) # 1true
          n := 1; p := &n; *(*uint)(*(*P)(P(&p))) = 2; println(n) # 2
          b := []byte("abc"); s := unsafe.String(&b[0], 2); b[2] = 'x'; println(s, unsafe.StringData(s[1:]) == &b[1]) # ab true
          s := "abc"; b := unsafe.Slice(unsafe.StringData(s[1:]), 2); println(b[1], string(b), unsafe.String(&b[1], 1)) # 99 bc c
          s := append([]int(nil), 1, 2); unsafe.Slice(unsafe.SliceData(s), 2)[1] = 3; println(s[1]) # 3
          println(unsafe.SliceData([]int(nil)) == nil, unsafe.SliceData([]int{}) == nil, unsafe.String(nil, 0) == "") # true false true
          defer func() { println(recover() != nil) }(); n := 1; _ = unsafe.String(nil, n) # true
          defer func() { println(recover() != nil) }(); n := 1 << 29; _ = unsafe.Slice(new(int64), n) # true
          """)
  void memoryCanBeSeenAsAnEquivalentLayout(String body, String output) {
    assertThat(run(body)).isEqualTo(new Transcript(output + "\n", Ending.RETURNED, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          n := int32(1); println(*(*int64)(P(&n))) # reaches outside a variable
          n := 1; unsafe.Slice(&n, 2)[1] = 1 # reaches outside a variable
          n := 1; println(unsafe.Add(P(&n), -1) == nil) # moves a pointer out of its variable
          n := uintptr(8); println(*(*int)(P(n))) # reaches outside a variable
          p := new(int); println(*(*byte)(P(&p))) # takes a part of a pointer
          s := "ab"; s = s[2:]; println(*(*uintptr)(P(&s))) # or one to nothing
          n := 1; println(**(**int)(P(&n))) # reaches outside a variable
          n := byte(2); println(*(*bool)(P(&n))) # takes 2 for a bool
          s := padded{}; println((*[8]byte)(P(&s))[1]) # padding
          var x any = 1; println((*[2]P)(P(&x))[1] == nil) # looks inside
          var s []int; (*header)(P(&s)).n = 2 # gives a nil slice a length
          *unsafe.StringData("a") = 'b' # writes to the bytes of a string
          b := []byte("a"); s := unsafe.String(&b[0], 1); b[0] = 'b'; println(s) # bytes it has changed
          println(unsafe.String(new(byte), 2)) # longer than its variable
          """)
  void whatGoDoesNotDefineIsNotRun(String body, String reason) {
    Transcript transcript = run(body);

    assertThat(transcript.ending()).isEqualTo(Ending.NOT_RUN);
    assertThat(transcript.detail()).contains(reason);
  }
}
