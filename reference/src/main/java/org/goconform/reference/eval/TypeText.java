package org.goconform.reference.eval;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/**
 * Spells types as {@code %T} does.
 *
 * @param inArgument whether the type stands among type arguments, where gc uses its linker's names
 */
record TypeText(boolean inArgument) {

  /** One {@code char} for each byte. */
  static String of(Type type) {
    return utf8(new TypeText(false).text(type));
  }

  static String utf8(String text) {
    return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
  }

  static String unqualified(String name) {
    return name.substring(name.indexOf('.') + 1);
  }

  static boolean isExported(String name) {
    return Character.getType(name.codePointAt(0)) == Character.UPPERCASE_LETTER;
  }

  private String text(Type type) {
    if (type instanceof Named named) {
      return named(named);
    }
    if (type instanceof PointerType pointer) {
      return "*" + text(pointer.base());
    }
    if (type instanceof SliceType slice) {
      return "[]" + text(slice.element());
    }
    if (type instanceof ArrayType array) {
      return "[" + array.length() + "]" + text(array.element());
    }
    if (type instanceof MapType map) {
      return "map[" + text(map.key()) + "]" + text(map.element());
    }
    if (type instanceof ChanType channel) {
      boolean ambiguous =
          channel.direction() == ChanType.Direction.BOTH
              && channel.element() instanceof ChanType inner
              && inner.direction() == ChanType.Direction.RECEIVE;
      String element = text(channel.element());
      return channel.direction() + " " + (ambiguous ? "(" + element + ")" : element);
    }
    if (type instanceof FuncType function) {
      return "func" + signature(function);
    }
    if (type instanceof StructType struct) {
      return braced("struct", struct.fields().stream().map(this::field));
    }
    if (type instanceof InterfaceType iface) {
      return braced(
          "interface",
          iface.methods().stream()
              .sorted(Comparator.comparing(method -> !isExported(method.name())))
              .map(method -> qualified(method.name()) + signature(method.signature())));
    }
    return type.toString();
  }

  private String named(Named type) {
    String home = type.packageName();
    if (inArgument && (type.isLocal() || home.equals("atomic"))) {
      throw Host.refusal("the name of a type with the argument " + type);
    }
    String name = home.isEmpty() ? type.name() : home + "." + type.name();
    List<Type> all = type.arguments();
    List<Type> outer = all.subList(0, all.size() - type.ownArguments().size());
    return all.isEmpty()
        ? name
        : Stream.of(outer, type.ownArguments())
            .filter(types -> !types.isEmpty())
            .map(types -> new TypeText(true).list(types, ","))
            .collect(Collectors.joining(";", name + "[", "]"));
  }

  private String list(List<Type> types, String between) {
    return types.stream().map(this::text).collect(Collectors.joining(between));
  }

  private String signature(FuncType function) {
    List<String> in = new ArrayList<>(function.parameters().stream().map(this::text).toList());
    if (function.variadic()) {
      in.add("..." + in.remove(in.size() - 1).substring("[]".length()));
    }
    String out = list(function.results(), ", ");
    int results = function.results().size();
    return "("
        + String.join(", ", in)
        + ")"
        + (results == 0 ? "" : results == 1 ? " " + out : " (" + out + ")");
  }

  private String field(StructType.Field field) {
    String name = unqualified(field.name());
    String type = text(field.type());
    String tag = field.tag();
    // What releases print for these differs.
    if ((field.embedded() && (inArgument || !unqualified(type.replace("*", "")).equals(name)))
        || !tag.chars().allMatch(c -> c >= ' ' && c <= '~')) {
      throw Host.refusal("the name of a struct type with the field " + field);
    }
    return (field.embedded() ? "" : (inArgument ? qualified(field.name()) : name) + " ")
        + type
        + (tag.isEmpty() ? "" : " \"" + tag.replace("\\", "\\\\").replace("\"", "\\\"") + '"');
  }

  private static String qualified(String name) {
    return isExported(name) || name.contains(".") ? name : "main." + name;
  }

  private static String braced(String keyword, Stream<String> members) {
    String text = members.collect(Collectors.joining("; "));
    return text.isEmpty() ? keyword + " {}" : keyword + " { " + text + " }";
  }
}
