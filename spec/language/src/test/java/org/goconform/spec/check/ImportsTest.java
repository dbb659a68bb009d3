package org.goconform.spec.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.goconform.spec.Samples.check;

import org.goconform.spec.GoVersion;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.types.WordSize;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportsTest {
  private static String importing(String spec, String body) {
    return "import " + spec + "; func main() { " + body + " }";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "net/http" | | the package "net/http"
      "internal/host" | | the package "internal/host"
      "../library/fmt" | | the package "../library/fmt"
      "os" | os.Chroot("") | os.Chroot
      . "os" | Chroot("") | os.Chroot
      "bytes" | var b struct{ bytes.Buffer }; b.Unheard() | bytes.Buffer.Unheard
      "bytes" | var _ interface{ Unheard() } = new(bytes.Buffer) | bytes.Buffer.Unheard
      ("sync"; "unsafe") | _ = unsafe.Sizeof(sync.Mutex{}) | the layout of sync.Mutex
      """)
  void whatTheLibraryLacksIsRefusedByName(String spec, @Nullable String body, String name) {
    assertThatThrownBy(() -> check(importing(spec, body == null ? "" : body)))
        .hasMessageEndingWith(SourceError.outside(name));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "fmt" | | "fmt" imported and not used
      . "fmt" | | "fmt" imported and not used
      ("fmt"; fmt "os") | | fmt redeclared
      "fmt" | fmt.println() | undefined: fmt.println
      "strings" | _ = strings.Builder{}.String() | cannot call pointer method
      """)
  void aWrongUseOfAPackageIsAnError(String spec, @Nullable String body, String cause) {
    assertThatThrownBy(() -> check(importing(spec, body == null ? "" : body)))
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      _ "fmt" | println() | 0
      s "strings" | _ = s.Repeat("", 1) | 0
      "strconv" | (*strconv.NumError).Unwrap(nil) | 14
      . "strings" | Cut("", "") | 18
      "slices" | slices.Sort([]int{}) | 21
      "slices" | _ = slices.Values([]int{}) | 23
      """)
  void theOldestReleaseHasEachMemberThatIsUsed(String spec, String body, int minor) {
    assertThat(GoVersion.oldestWith(check(importing(spec, body)).features()))
        .isEqualTo(new GoVersion(minor));
  }

  @Test
  void whatTheLibraryUsesIsNoFeatureOfTheProgram() {
    assertThat(check(importing("\"fmt\"", "fmt.Print()")).features()).containsExactly(Feature.FMT);
  }

  @Test
  void aPackageIsCheckedOnceForEachWordSize() {
    assertThat(Library.unit("errors", WordSize.BITS_32))
        .isSameAs(Library.unit("errors", WordSize.BITS_32))
        .isNotSameAs(Library.unit("errors", WordSize.BITS_64));
  }
}
