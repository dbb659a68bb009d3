package org.goconform.spec.directives;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Directive.Collect;
import org.goconform.spec.syntax.Directive.Measure;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Measurement;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.targets.Capability;
import org.goconform.spec.targets.TargetInfo;
import org.goconform.spec.types.Basic;

/**
 * A file with Go in place of its directives. Every line keeps its number, so that messages still
 * point at the source.
 *
 * @param packages what it imports for them
 * @param calm whether it holds the collector off, which would disturb its measurements
 */
public record Lowering(String text, Set<String> packages, boolean calm) {
  /** The variable that makes {@code collect} do nothing, for a run that collects all the time. */
  public static final String MARKING = "goconformMarking";

  private static final String BANNER = "\n// What follows carries out the directives above.\n";
  private static final Pattern ANY = Pattern.compile("(?i)// *goconform:");
  private static final Pattern PACKAGE = Pattern.compile("package\\s+main\\b");
  private static final Pattern IMPORTS =
      Pattern.compile("(?m)(?<=^package main)(; import goconform\\w+ \"[a-z/]+\")+");
  private static final Pattern LINE =
      Pattern.compile("(?m)^(\\h*+).*?goconform[A-Z].*? (?=(?i:// *goconform:))");

  private static final Set<String> PREDECLARED =
      Stream.of(
              Stream.of(Basic.values()),
              Stream.of(Predeclared.values()),
              Stream.of("byte", "false", "true"))
          .flatMap(names -> names.map(Object::toString))
          .collect(Collectors.toSet());

  /** Whether the text may have a directive. This is much quicker than to parse it. */
  public static boolean mayApply(String source) {
    return source.indexOf("//") >= 0 && ANY.matcher(source).find();
  }

  /** For a target to run, with output that {@link Records} reads. */
  public static Lowering of(Program program, TargetInfo target) {
    return lower(program, target, true);
  }

  /** Whether the program has a directive that is lowered for the target. */
  public static boolean applies(Program program, TargetInfo target) {
    return !needs(program, target).isEmpty();
  }

  /** Whether the program's lowering for the target is {@link #calm}. */
  public static boolean isCalm(Program program, TargetInfo target) {
    return files(program, target).contains("heap.go");
  }

  /** Why the program's directives cannot be written as Go, if so. */
  public static Optional<String> obstacle(Program program, TargetInfo target) {
    if (!applies(program, target)) {
      return Optional.empty();
    }
    TypeInfo types = program.types(target.word());
    Support support = Support.of(files(program, target));
    Optional<String> clash =
        program.syntax().find(Name.class).stream()
            .filter(name -> clashes(name, types, support))
            .map(name -> "its directives need the name " + name.text() + " for themselves")
            .findFirst();
    if (program.source().contains(Records.PREFIX)) {
      return Optional.of("its directives need the text " + Records.PREFIX + " for themselves");
    }
    if (clash.isPresent() || !program.syntax().contains(Measure.class::isInstance)) {
      return clash;
    }
    try {
      // Only a measurement names a type or a field, which may be hidden or blank.
      Program.parse(program.name(), rewrite(program, target, Set.of("unsafe")) + Statements.STUBS)
          .types(target.word());
      return Optional.empty();
    } catch (CannotRun e) {
      return Optional.of("a directive cannot be written as Go: " + e.getMessage());
    }
  }

  /**
   * The program for a person to run with plain Go tools, which prints no more than its maps. It is
   * the program's own text for a target that those tools do not build for.
   */
  public static String byHand(String source, TargetInfo target) {
    if (!target.can(Capability.STATEMENTS) || !mayApply(source) || isBare(target)) {
      return source;
    }
    Program program = Program.parse("reproducer.go", source);
    if (!applies(program, target) || obstacle(program, target).isPresent()) {
      return source;
    }
    String lowered = lower(program, target, false).text();
    return undo(lowered).equals(source) ? lowered : source;
  }

  /** The source of what {@link #byHand} gave, and any other text as it is. */
  public static String undo(String text) {
    int banner = text.indexOf(BANNER + "const goconformTells = false\n");
    return banner < 0
        ? text
        : LINE.matcher(IMPORTS.matcher(text.substring(0, banner)).replaceFirst(""))
            .replaceAll("$1");
  }

  private static Lowering lower(Program program, TargetInfo target, boolean tells) {
    List<String> files = files(program, target);
    if (files.isEmpty()) {
      return new Lowering(program.source(), Set.of(), false);
    }
    Support support = Support.of(files);
    Set<String> packages = new TreeSet<>(support.packages());
    if (needs(program, target).contains(Capability.LAYOUT)) {
      packages.add("unsafe");
    }
    return new Lowering(
        rewrite(program, target, packages)
            + (BANNER + "const goconformTells = " + tells + "\n")
            + (files.contains("maps.go")
                ? "const goconformIsBare = " + isBare(target) + "\n\n"
                : "\n")
            + support.text(),
        packages,
        files.contains("heap.go"));
  }

  /** Whether it has no package runtime, as on a board. */
  private static boolean isBare(TargetInfo target) {
    return !target.has(Feature.RUNTIME);
  }

  /** A bare target has to see to {@code collect} itself. */
  private static boolean isLowered(Directive directive, TargetInfo target) {
    return target.can(Capability.neededBy(directive))
        && !(directive instanceof Collect && isBare(target));
  }

  private static List<Directive> directives(Program program, TargetInfo target) {
    return mayApply(program.source())
        ? Statements.reachable(program.syntax()).stream()
            .filter(each -> isLowered(each, target))
            .toList()
        : List.of();
  }

  private static Set<Capability> needs(Program program, TargetInfo target) {
    return directives(program, target).stream()
        .map(Capability::neededBy)
        .collect(Collectors.toSet());
  }

  /** The resources that the program's directives call. */
  private static List<String> files(Program program, TargetInfo target) {
    List<Directive> directives = directives(program, target);
    Set<Capability> needs =
        directives.stream().map(Capability::neededBy).collect(Collectors.toSet());
    List<String> files = new ArrayList<>();
    if (needs.stream().anyMatch(need -> need != Capability.COLLECT)) {
      files.add("record.go");
    }
    boolean addresses =
        directives.stream()
            .anyMatch(each -> each instanceof Measure it && it.what() == Measurement.ADDRESS);
    if (addresses) {
      files.add("address.go");
    }
    // A collection may shrink a stack, and so move what is on it.
    if (needs.contains(Capability.HEAP)
        || (addresses && !isBare(target) && target.can(Capability.HEAP))) {
      files.addAll(List.of("counting.go", isBare(target) ? "counters.go" : "heap.go"));
    } else if (needs.contains(Capability.COLLECT)) {
      files.add("collect.go");
    }
    if (needs.contains(Capability.BUCKETS)) {
      files.addAll(List.of("maps.go", MapDesign.of(target).orElseThrow().resource()));
    }
    return files;
  }

  private static String rewrite(Program program, TargetInfo target, Set<String> packages) {
    String[] lines = program.source().split("\n", -1);
    Statements statements = new Statements(program, target.word());
    for (Directive directive : directives(program, target)) {
      String line = lines[directive.line() - 1];
      Matcher comment = ANY.matcher(line);
      int at = comment.find(directive.site().column() - 1) ? comment.start() : line.length();
      String before = line.substring(0, at);
      lines[directive.line() - 1] =
          before
              + (before.isBlank() ? "" : "; ")
              + directive.accept(statements)
              + " "
              + line.substring(at);
    }
    Site start = program.syntax().site();
    int offset = start.column() - 1;
    for (int i = 0; i < start.line() - 1; i++) {
      offset += lines[i].length() + 1;
    }
    String text = String.join("\n", lines);
    Matcher clause = PACKAGE.matcher(text);
    if (!clause.find(offset)) {
      throw new CannotRun("the package clause has a comment in it");
    }
    return text.substring(0, clause.end())
        + packages.stream()
            .filter(path -> !isImported(Support.alias(path), program))
            .map(path -> "; import " + Support.alias(path) + " \"" + path + "\"")
            .collect(Collectors.joining())
        + text.substring(clause.end());
  }

  /** Whether this declares a name of the support's own, or hides a predeclared one from it. */
  private static boolean clashes(Name name, TypeInfo types, Support support) {
    boolean own = name.text().startsWith("goconform");
    if (!(own || PREDECLARED.contains(name.text()))
        || !types.declares(name)
        || !(types.symbol(name) instanceof Symbol.Declared declared)
        || declared instanceof Symbol.PackageName) {
      return false;
    }
    return (own || declared.isGlobal())
        && (support.mentions(name.text()) || Statements.NAMES.contains(name.text()));
  }

  /** A batch's harness may have done so. */
  private static boolean isImported(String alias, Program program) {
    return program.syntax().imports().stream()
        .anyMatch(one -> one.name() != null && one.name().text().equals(alias));
  }
}
