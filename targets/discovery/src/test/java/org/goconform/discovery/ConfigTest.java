package org.goconform.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.goconform.spec.CannotRun;
import org.goconform.spec.profile.GrowthFormula;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.profile.SizeClasses;
import org.goconform.spec.profile.Trait;
import org.goconform.spec.types.WordSize;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigTest {
  @TempDir Path folder;

  private Config read(String text) throws IOException {
    Files.writeString(folder.resolve(Config.FILE_NAME), text);
    return Config.in(folder);
  }

  @Test
  void aFolderWithoutTheFileHasTheDefaults() {
    assertThat(Config.in(folder)).isSameAs(Config.NONE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[profiles.libgodc.growth]\ndivisor = 4\nthreshold-on = 'length'\n",
        "\ufeff\r\n[Profiles.LibGodc.Growth]\r\n\r\nDIVISOR = 4\r\nThreshold_On = 'Length'"
      })
  void anOverrideChangesOnlyWhatItNames(String text) throws IOException {
    Profile profile = read(text).profiles().named("libgodc");

    assertThat(profile.growth())
        .isEqualTo(new GrowthFormula(2, 64, true, 0, 4, false, SizeClasses.NONE));
    assertThat(profile)
        .usingRecursiveComparison()
        .ignoringFields("growth")
        .isEqualTo(Profiles.LIBGODC);
  }

  @Test
  void aNewProfileClaimsOnlyTheGrowthThatItGives() throws IOException {
    Profile profile =
        read("[profiles.mine]\nword-size = 32\ngrowth = { factor = 3, size-classes = [64, 16] }")
            .profiles()
            .named("mine");

    assertThat(profile.traits()).containsExactly(Trait.EXACT_GROWTH);
    assertThat(profile.word()).isEqualTo(WordSize.BITS_32);
    assertThat(profile.growth().capacity(2, 2, 3, 4, false)).isEqualTo(16);
  }

  @Test
  void aProfileStartsFromItsBase() throws IOException {
    Profile profile =
        read("[profiles.mine]\nbase = 'gc-1.18'\ntraits = ['headers']\nlimits.heap-bytes = 9")
            .profiles()
            .named("mine");

    assertThat(profile.growth()).isEqualTo(Profiles.BUILT_IN.named("gc-1.18").growth());
    assertThat(profile.traits()).containsExactly(Trait.HEADERS);
    assertThat(profile.limits().heapBytes()).isEqualTo(9);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          grwth.factor = 2       | unknown key 'grwth'; did you mean 'growth'?
          growth.divisor = 0     | 'divisor' must be a whole number from 1 to
          growth.repeat = 'yes'  | 'repeat' must be true or false
          growth = 2             | 'growth' must be a table
          language = 1.20        | 'language' must be a version in quotes
          language = 'new'       | 'new' is not a Go version
          word-size = 16         | 'word-size' must be 32 or 64
          traits = ['header']    | unknown value 'header'; did you mean 'headers'?
          traits = [1]           | 'traits' must be a list of texts
          base = 'libgod'        | unknown profile 'libgod'; did you mean 'libgodc'?
          limits = {a = 1, A = 2} | 'A' is given twice
          base = gc              | Unexpected
          """)
  void aMistakeIsNamedWithItsLine(String line, String message) {
    assertThatThrownBy(() -> read("# mine\n[profiles.mine]\n" + line + "\n"))
        .isInstanceOf(CannotRun.class)
        .hasMessageContaining("goconform.toml:3: " + message);
  }

  @Test
  void deepNestingIsRefused() {
    assertThatThrownBy(() -> read("a = " + "[".repeat(50_000)))
        .hasMessageEndingWith("nested too deeply");
  }

  @Test
  void anotherEncodingIsNamed() throws IOException {
    Files.writeString(folder.resolve(Config.FILE_NAME), "a = 1", StandardCharsets.UTF_16);

    assertThatThrownBy(() -> Config.in(folder)).hasMessageContaining("save it as UTF-8");
  }
}
