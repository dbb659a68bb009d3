package org.goconform.spec.rules;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Node;
import org.goconform.spec.GoVersion;
import org.goconform.spec.profile.Trait;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Capability;

/** Reads a rule from its section: a quoted statement, a line of facts, prose and one example. */
final class RuleReader {
  private static final Pattern ID = Pattern.compile("[a-z]+(\\.[a-z0-9]+(-[a-z0-9]+)*)+");
  private static final Pattern FACTS =
      Pattern.compile(
          "\\*\\*(?<tier>\\w+)\\*\\*( `(?<trait>[\\w-]+)`)?"
              + "( · since Go (?<since>\\S+))?"
              + "( · needs (?<needs>[\\w-]+(, [\\w-]+)*))?"
              + " · \\[[^]]+]\\((?<link>https://(go\\.dev/ref/spec#|pkg\\.go\\.dev/)[^)]+)\\)");
  private static final String FACTS_FORM =
      "a line such as '**profile** `exact-growth` · since Go 1.2 · needs recover, heap"
          + " · [Title](https://go.dev/ref/spec#Title)'";

  private RuleReader() {}

  static boolean isRule(Section section) {
    return ID.matcher(section.title()).matches();
  }

  static SpecRule read(Section section) {
    List<Node> blocks = section.blocks();
    if (blocks.isEmpty() || !(blocks.get(0) instanceof BlockQuote)) {
      throw section.lacks("a quoted statement under its heading");
    }
    Matcher facts = FACTS.matcher(blocks.size() < 2 ? "" : oneLine(section.source(blocks.get(1))));
    if (!facts.matches()) {
      throw section.lacks(FACTS_FORM);
    }
    Tier tier = constant(Tier.class, facts.group("tier"), section);
    Optional<Trait> trait =
        Optional.ofNullable(facts.group("trait")).map(word -> constant(Trait.class, word, section));
    if (trait.isPresent() != (tier == Tier.PROFILE)) {
      throw section.lacks(
          trait.isPresent() ? "the profile tier that a trait calls for" : "a trait");
    }
    List<Example> examples = section.examples();
    if (examples.size() != 1) {
      throw section.lacks("exactly one Go example");
    }
    List<String> needs =
        Stream.ofNullable(facts.group("needs"))
            .flatMap(words -> Arrays.stream(words.split(", ")))
            .toList();
    Set<Feature> features = EnumSet.allOf(Feature.class);
    features.removeIf(feature -> !needs.contains(word(feature)));
    return new SpecRule(
        section.title(),
        tier,
        oneLine(section.source(blocks.get(0)).replaceAll("(?m)^>", "")),
        Optional.ofNullable(facts.group("since")).map(GoVersion::parse).orElse(GoVersion.FIRST),
        facts.group("link"),
        needs.stream()
            .filter(need -> features.stream().noneMatch(feature -> word(feature).equals(need)))
            .map(word -> constant(Capability.class, word, section))
            .collect(Collectors.toUnmodifiableSet()),
        features,
        trait,
        prose(section),
        examples.get(0));
  }

  private static String prose(Section section) {
    String prose =
        section.blocks().stream()
            .skip(2)
            .filter(block -> !Section.isPartOfAnExample(block))
            .map(section::source)
            .collect(Collectors.joining("\n\n"));
    if (prose.isEmpty()) {
      throw section.lacks("an explanation");
    }
    return prose;
  }

  private static String oneLine(String text) {
    return text.lines().map(String::strip).collect(Collectors.joining(" "));
  }

  /** How the chapters spell a constant. */
  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static <E extends Enum<E>> E constant(Class<E> type, String word, Section section) {
    List<E> constants = List.of(type.getEnumConstants());
    return constants.stream()
        .filter(constant -> word(constant).equals(word))
        .findFirst()
        .orElseThrow(
            () ->
                section.lacks(
                    "one of "
                        + constants.stream().map(RuleReader::word).toList()
                        + " in place of '"
                        + word
                        + "'"));
  }
}
