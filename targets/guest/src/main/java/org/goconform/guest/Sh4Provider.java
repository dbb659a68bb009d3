package org.goconform.guest;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.goconform.guest.images.Gccgo;
import org.goconform.guest.images.Images;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.sh4.Image;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.targets.Target;
import org.goconform.spec.targets.TargetProvider;
import org.goconform.spec.targets.TargetRequest;

/** Opens {@code sh4} and {@code sh4:ARCHIVE}. */
public final class Sh4Provider implements TargetProvider {
  @Override
  public String kind() {
    return "sh4";
  }

  @Override
  public String usage() {
    return "sh4[:ARCHIVE]";
  }

  @Override
  public String summary() {
    return "The bundled runtime, or an archive of yours, on an emulated 16 MB Dreamcast";
  }

  @Override
  public List<String> keys() {
    return List.of("profile", "gccgo");
  }

  @Override
  public Target open(TargetRequest request) {
    Profile profile = request.profileOr("libgodc");
    Optional<Path> archive = request.argument().map(request::path);
    Image image =
        Image.of(
            archive.isPresent()
                ? Images.link(archive.get(), Gccgo.configured(request))
                : Images.bundled());
    String runtime =
        archive.map(path -> path.getFileName().toString()).orElse("the bundled runtime");
    return new GuestTarget(
        request.name(), runtime + " on an emulated SH-4", profile, () -> new Sh4Machine(image));
  }
}
