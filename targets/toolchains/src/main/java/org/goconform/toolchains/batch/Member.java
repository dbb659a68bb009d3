package org.goconform.toolchains.batch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.spec.Program;
import org.goconform.spec.print.Printer;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Import;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.WordSize;

/**
 * A program as part of a larger file. What it declares at the top level gets a suffix, as does a
 * field that embeds one of its types, and nothing else changes.
 *
 * @param label what the harness calls it in the output; letters and digits
 * @param declarations its text, without the package clause and the imports
 * @param entry the function that runs it
 * @param initialises whether it does anything before that function is called
 * @param claims the names that it needs unchanged in the file, each with what it must mean there
 * @param spawns whether the harness must see to goroutines that outlive it
 */
public record Member(
    String label,
    String declarations,
    String entry,
    boolean initialises,
    List<Import> imports,
    Map<String, String> claims,
    boolean spawns) {
  private static final String SUFFIX = "_goconform";

  /** Starts the name that an {@code init} function gets. */
  public static final String INIT = "goconformInit";

  private static final Pattern SUFFIXES = Pattern.compile(SUFFIX + "[0-9a-f]+");

  private static final String DOT = ".";

  /** The harness and the other members rely on these. */
  private static final Set<String> UNIVERSE =
      Stream.of(
              Stream.of(Basic.values()),
              Stream.of(Predeclared.values()),
              Stream.of("any", "byte", "comparable", "error", "false", "rune", "true"))
          .flatMap(names -> names.map(Object::toString))
          .collect(Collectors.toSet());

  /** One without imports or goroutines. */
  public Member(String label, String declarations, String entry, boolean initialises) {
    this(label, declarations, entry, initialises, List.of(), Map.of(), false);
  }

  /**
   * Renames a program, unless a name in it could be mistaken for one of the harness.
   *
   * @param label hexadecimal, and unique among its neighbours
   */
  public static Optional<Member> of(String label, Program program, WordSize word) {
    if (program.source().contains("goconform") && program.syntax().contains(Member::isReserved)) {
      return Optional.empty();
    }
    TypeInfo types = program.types(word);
    Member renamed = of(label, program.syntax(), types, false);
    return Optional.of(
            TypeNames.matter(program, renamed, word)
                ? of(label, program.syntax(), types, true)
                : renamed)
        .filter(member -> Collections.disjoint(member.claims().keySet(), UNIVERSE));
  }

  /** Renames a file that was made from the one that {@code types} knows. */
  public static Member of(String label, SourceFile file, TypeInfo types, boolean keepsTypes) {
    String suffix = SUFFIX + label;
    Renaming renaming = new Renaming(file, types, keepsTypes);
    List<TopLevel> declarations = new ArrayList<>();
    StringBuilder inits = new StringBuilder();
    for (TopLevel declaration : file.declarations()) {
      TopLevel named = declaration;
      if (declaration instanceof FunctionDeclaration init && init.isInit()) {
        Name name = new Name(Site.NONE, INIT + declarations.size() + suffix);
        named =
            new FunctionDeclaration(
                init.site(), init.pragmas(), name, init.signature(), init.body());
        inits.append('\t').append(name.text()).append("()\n");
      }
      declarations.add(named);
    }
    String printed =
        Printer.print(
            new SourceFile(file.site(), declarations)
                .rewrite(
                    node ->
                        node instanceof Name name && renaming.changes(name)
                            ? new Name(name.site(), name.text() + suffix)
                            : node));
    String text = printed.substring(printed.indexOf('\n') + 1);
    String entry = "main" + suffix;
    if (!inits.isEmpty()) {
      text += "\nfunc goconformStart%s() {\n%s\t%s()\n}\n".formatted(suffix, inits, entry);
      entry = "goconformStart" + suffix;
    }
    return new Member(
        label,
        text,
        entry,
        file.declarations().stream().anyMatch(Member::computes),
        file.imports(),
        claims(label, file.imports(), renaming.kept()),
        types.features().contains(Feature.GOROUTINES));
  }

  /** This member in a harness that lets its goroutines be. */
  Member unwatched() {
    return new Member(label, declarations, entry, initialises, imports, claims, false);
  }

  /** Whether it imports packages under their own names only, and keeps no other name. */
  public boolean fitsAnyFile() {
    return claims.size() == imports.size() && imports.stream().allMatch(one -> one.name() == null);
  }

  /** This member as a whole program. */
  String alone() {
    return "package main\n"
        + imports.stream().map(Member::clause).collect(Collectors.joining())
        + declarations
        + "\nfunc main() {\n\t"
        + entry
        + "()\n}\n";
  }

  /** The line that makes an import. */
  static String clause(Import one) {
    String name = nameOf(one);
    return "import " + (name.equals(usualName(one)) ? "" : name + " ") + '"' + one.path() + "\"\n";
  }

  private static String nameOf(Import one) {
    return one.name() == null ? usualName(one) : one.name().text();
  }

  private static String usualName(Import one) {
    return one.path().substring(one.path().lastIndexOf('/') + 1);
  }

  static boolean isDot(Import one) {
    return nameOf(one).equals(DOT);
  }

  /** What the member with this label printed, with the names as the program spells them. */
  static String withoutSuffix(String output, String label) {
    return output.replace(SUFFIX + label, "");
  }

  /** A message of the implementation's, with the names as the program spells them. */
  public static String withOwnNames(String text) {
    return text.contains(SUFFIX) ? SUFFIXES.matcher(text).replaceAll("") : text;
  }

  private static boolean isReserved(Node node) {
    return (node instanceof Name name && name.text().contains("goconform"))
        || (node instanceof Literal literal && literal.text().contains(SUFFIX));
  }

  private static Map<String, String> claims(String label, List<Import> imports, Set<String> kept) {
    Map<String, String> claims = new HashMap<>();
    kept.forEach(type -> claims.put(type, "a type of " + label));
    imports.forEach(one -> claims.put(nameOf(one), one.path()));
    claims.remove("_");
    // What a dot brings in may clash with another package's names, and with a type that is kept.
    if (claims.containsKey(DOT) || !kept.isEmpty()) {
      claims.put(
          DOT,
          imports.stream().filter(Member::isDot).map(Import::path).sorted().toList().toString());
    }
    return claims;
  }

  private static boolean computes(TopLevel declaration) {
    return declaration instanceof Declaration
        && declaration.find(Var.class).stream()
            .flatMap(variables -> variables.values().stream())
            .anyMatch(value -> !value.parts().isEmpty());
  }
}
