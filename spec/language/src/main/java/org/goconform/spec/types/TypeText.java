package org.goconform.spec.types;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Spells types as {@code %T} and the runtime's panics do.
 *
 * @param inArgument whether the type stands among type arguments, where gc uses its linker's names
 * @param unsure is told of a name that gc's releases may spell otherwise
 */
public record TypeText(boolean inArgument, Consumer<String> unsure) {

  /** One {@code char} for each byte. */
  public static String of(Type type) {
    return of(type, what -> {});
  }

  public static String of(Type type, Consumer<String> unsure) {
    return utf8(new TypeText(false, unsure).text(type));
  }

  public static String utf8(String text) {
    return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
  }

  public static String unqualified(String name) {
    return name.substring(name.indexOf('.') + 1);
  }

  public static boolean isExported(String name) {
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
      unsure.accept("the name of a type with the argument " + type);
    }
    String name = home.isEmpty() ? type.name() : home + "." + type.name();
    List<Type> all = type.arguments();
    List<Type> outer = all.subList(0, all.size() - type.ownArguments().size());
    return all.isEmpty()
        ? name
        : Stream.of(outer, type.ownArguments())
            .filter(types -> !types.isEmpty())
            .map(types -> new TypeText(true, unsure).list(types, ","))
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
      unsure.accept("the name of a struct type with the field " + field);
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
