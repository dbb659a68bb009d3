package org.goconform.toolchains.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.goconform.spec.Program;
import org.goconform.spec.print.Printer;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.WordSize;

/**
 * A program as part of a larger file. What it declares at the top level gets a suffix, and nothing
 * else changes.
 *
 * @param label what the harness calls it in the output; letters and digits
 * @param declarations its text, without the package clause
 * @param entry the function that runs it
 * @param initialises whether it does anything before that function is called
 */
public record Member(String label, String declarations, String entry, boolean initialises) {
  private static final String SUFFIX = "_goconform";

  /** Starts the name that an {@code init} function gets. */
  public static final String INIT = "goconformInit";

  private static final Pattern SUFFIXES = Pattern.compile(SUFFIX + "[0-9a-f]+");

  /** Whether no name in a file can be mistaken for one of the harness. */
  public static boolean canBeMadeOf(SourceFile file) {
    return !file.contains(node -> node instanceof Name name && name.text().contains("goconform"));
  }

  /** Renames a program; {@code label} is hexadecimal and unique among its neighbours. */
  public static Member of(String label, Program program, WordSize word) {
    return of(label, program.syntax(), program.types(word));
  }

  /** Renames a file that was made from the one that {@code types} knows. */
  public static Member of(String label, SourceFile file, TypeInfo types) {
    String suffix = SUFFIX + label;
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
            file.withDeclarations(declarations).rewrite(node -> renamed(node, suffix, types)));
    String text = printed.substring(printed.indexOf('\n') + 1);
    String entry = "main" + suffix;
    if (!inits.isEmpty()) {
      text += "\nfunc goconformStart%s() {\n%s\t%s()\n}\n".formatted(suffix, inits, entry);
      entry = "goconformStart" + suffix;
    }
    return new Member(label, text, entry, file.declarations().stream().anyMatch(Member::computes));
  }

  /** A message of the implementation's, with the names as the program spells them. */
  public static String withOwnNames(String text) {
    return text.contains(SUFFIX) ? SUFFIXES.matcher(text).replaceAll("") : text;
  }

  private static Node renamed(Node node, String suffix, TypeInfo types) {
    return node instanceof Name name
            && types.symbol(name) instanceof Symbol.Declared declared
            && declared.isGlobal()
        ? new Name(name.site(), name.text() + suffix)
        : node;
  }

  private static boolean computes(TopLevel declaration) {
    return declaration instanceof Declaration
        && declaration.find(Var.class).stream()
            .flatMap(variables -> variables.values().stream())
            .anyMatch(value -> !value.parts().isEmpty());
  }
}
