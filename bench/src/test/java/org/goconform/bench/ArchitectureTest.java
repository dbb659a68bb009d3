package org.goconform.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Which packages may use which. This module has all the others on its class path. */
class ArchitectureTest {
  private static final String ROOT = "org.goconform.";

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("org.goconform");

  /** A layer may use those directly below it, and all that they may use. */
  private enum Layer {
    MODEL("spec.types spec.values"),
    SYNTAX("spec.syntax", MODEL),
    SYMBOLS("spec.symbols spec.constants", SYNTAX),
    IR("spec.ir", SYMBOLS),
    TEXT("spec.parse spec.print", SYNTAX),
    CHECK("spec.check", TEXT, IR),
    LOWER("spec.lower", CHECK),
    LANGUAGE("spec", LOWER),
    CONTRACT(
        "spec.config spec.directives spec.profile spec.runtime spec.targets spec.text", LANGUAGE),
    BOOK("spec.rules", CONTRACT),
    REFERENCE("reference", CONTRACT),
    SH4("sh4"),
    TARGETS("discovery guest toolchains unicorn", BOOK, REFERENCE, SH4),
    KIT("properties.kit", BOOK, REFERENCE),
    GENERATOR("properties", KIT),
    RULES("properties.rules properties.memory", GENERATOR),
    RUNNER("runner", KIT),
    LIBRARY("junit", RULES, RUNNER, TARGETS),
    CLI("cli", LIBRARY),
    BENCH("bench", CLI);

    private final List<String> prefixes;
    private final Set<Layer> below = new HashSet<>();

    Layer(String prefixes, Layer... directlyBelow) {
      this.prefixes = List.of(prefixes.split(" "));
      for (Layer layer : directlyBelow) {
        below.add(layer);
        below.addAll(layer.below);
      }
    }

    /** The layer with the longest prefix of the class's name. */
    static Layer of(JavaClass type) {
      return Stream.of(values())
          .filter(layer -> layer.match(type) > 0)
          .max(Comparator.comparingInt(layer -> layer.match(type)))
          .orElseThrow(() -> new AssertionError(type.getName() + " is in no layer"));
    }

    private int match(JavaClass type) {
      return prefixes.stream()
          .filter(prefix -> (type.getName() + ".").startsWith(ROOT + prefix + "."))
          .mapToInt(String::length)
          .max()
          .orElse(0);
    }

    boolean mayUse(Layer other) {
      return other == this || below.contains(other);
    }
  }

  @Test
  void packagesFormNoCycle() {
    SlicesRuleDefinition.slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void noArrowRunsUpward() {
    Stream<String> upward =
        CLASSES.stream()
            .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
            .filter(arrow -> target(arrow).getName().startsWith(ROOT))
            .filter(arrow -> !Layer.of(arrow.getOriginClass()).mayUse(Layer.of(target(arrow))))
            .map(arrow -> arrow.getOriginClass().getName() + " uses " + target(arrow).getName());

    assertThat(CLASSES.stream().map(Layer::of)).contains(Layer.MODEL, Layer.SH4, Layer.RULES);
    assertThat(upward.distinct().sorted()).isEmpty();
  }

  private static JavaClass target(Dependency arrow) {
    return arrow.getTargetClass().getBaseComponentType();
  }
}
