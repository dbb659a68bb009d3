package org.goconform.discovery;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.goconform.spec.CannotRun;
import org.goconform.spec.config.Section;
import org.goconform.spec.targets.Availability;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;
import org.goconform.spec.text.Nearest;

/** Targets by name: {@code kind[:argument]}, or a name from {@code goconform.toml}. */
public final class Targets {
  /** The kind of a configured target that names none and is not called like one. */
  public static final String COMMAND = "command";

  private final Config config;
  private final Map<String, TargetProvider> providers = new TreeMap<>();

  /** One row of {@code goconform targets}. */
  public record Listing(String usage, String summary, Availability availability) {}

  private record Resolved(TargetProvider provider, TargetRequest request) {}

  /** Checks the keys of every configured target whose kind is on the class path. */
  public Targets(Config config, Iterable<? extends TargetProvider> providers) {
    this.config = config;
    for (TargetProvider provider : providers) {
      this.providers.put(provider.kind(), provider);
    }
    for (String name : config.targets().keys()) {
      Section settings = config.targets().section(name);
      TargetProvider provider = this.providers.get(kindOf(configuredKind(name, settings)));
      if (provider != null) {
        settings.allowOnly(Stream.concat(Stream.of("kind"), provider.keys().stream()).toList());
      }
    }
  }

  /** The targets on the class path and those in {@code config}. */
  public static Targets discover(Config config) {
    return new Targets(config, ServiceLoader.load(TargetProvider.class));
  }

  /** Opens a target, or throws a {@link CannotRun} with the nearest valid name or what it lacks. */
  public Target open(String name) {
    Resolved resolved = resolve(name.strip());
    return resolved.provider().open(resolved.request());
  }

  /** What a name asks for, for a command that works with only one kind of target. */
  public TargetRequest request(String name, String kind) {
    Resolved resolved = resolve(name.strip());
    if (!resolved.provider().kind().equals(kind)) {
      throw new CannotRun(
          "this command needs a target of the kind " + kind + ", and '" + name + "' is not one");
    }
    return resolved.request();
  }

  /**
   * The name of the target that a check runs beside this one: {@code sh4-gccgo:lib.a} for {@code
   * sh4:lib.a}, and {@code mine+sh4-gccgo} for one that is configured as {@code mine}.
   */
  public Optional<String> companion(String name) {
    Resolved resolved = resolve(name.strip());
    TargetRequest request = resolved.request();
    return resolved
        .provider()
        .companion(request)
        .map(
            kind ->
                config.targets().has(request.name())
                    ? request.name() + "+" + kind
                    : kind + request.argument().map(":"::concat).orElse(""));
  }

  private Optional<Resolved> asCompanion(String name) {
    String base = name.substring(0, Math.max(0, name.lastIndexOf('+')));
    if (config.targets().has(name)
        || !config.targets().has(base)
        || !companion(base).equals(Optional.of(name))) {
      return Optional.empty();
    }
    TargetRequest its = resolve(base).request();
    return Optional.ofNullable(providers.get(name.substring(base.length() + 1)))
        .map(
            provider ->
                new Resolved(
                    provider,
                    new TargetRequest(
                        name, its.argument(), its.settings(), its.profiles(), its.folder())));
  }

  /** The kinds, then the configured names. */
  public List<String> names() {
    Set<String> names = new LinkedHashSet<>(providers.keySet());
    names.remove(COMMAND);
    names.addAll(config.targets().keys());
    return List.copyOf(names);
  }

  /** Every target and whether it is usable here. This runs tools, so it takes a moment. */
  public List<Listing> list() {
    return names().stream().map(this::listing).toList();
  }

  private Listing listing(String name) {
    try {
      Resolved resolved = resolve(name);
      TargetProvider provider = resolved.provider();
      return new Listing(
          name.equals(provider.kind()) ? provider.usage() : name,
          provider.summary(),
          provider.availability(resolved.request()));
    } catch (CannotRun e) {
      return new Listing(name, "", Availability.missing(String.valueOf(e.getMessage())));
    }
  }

  private Resolved resolve(String name) {
    return asCompanion(name).orElseGet(() -> resolvePlain(name));
  }

  private Resolved resolvePlain(String name) {
    boolean configured = config.targets().has(name);
    Section settings = configured ? config.targets().section(name) : Section.EMPTY;
    String spelled = configured ? configuredKind(name, settings) : name;
    String kind = kindOf(spelled);
    TargetProvider provider = providers.get(kind);
    if (provider == null) {
      throw settings.error("kind", Nearest.unknown("target", kind, names()));
    }
    int colon = spelled.indexOf(':');
    Optional<String> argument =
        colon < 0 ? Optional.empty() : Optional.of(spelled.substring(colon + 1).strip());
    if (argument.isPresent() && (argument.get().isEmpty() || !provider.usage().contains(":"))) {
      throw settings.error("kind", "target '" + spelled + "' must be written " + provider.usage());
    }
    Path folder = configured ? config.folder() : Path.of("");
    return new Resolved(
        provider, new TargetRequest(name, argument, settings, config.profiles(), folder));
  }

  private String configuredKind(String name, Section settings) {
    boolean builtIn = providers.containsKey(kindOf(name)) && !settings.has("run");
    return settings.text("kind").orElse(builtIn ? name : COMMAND);
  }

  private static String kindOf(String spelled) {
    return spelled.split(":", 2)[0].strip().toLowerCase(Locale.ROOT);
  }
}
