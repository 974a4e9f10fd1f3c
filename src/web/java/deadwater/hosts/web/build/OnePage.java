package deadwater.hosts.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.pngtastic.core.processing.zopfli.Options;
import com.googlecode.pngtastic.core.processing.zopfli.Options.BlockSplitting;
import com.googlecode.pngtastic.core.processing.zopfli.Options.OutputFormat;
import com.googlecode.pngtastic.core.processing.zopfli.Zopfli;
import deadwater.base.text.Language;
import deadwater.base.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the page, its style, its script, TeaVM's runtime and the compiled game into one file. */
public final class OnePage {
    private static final int ZOPFLI_BLOCK_BYTES = 1 << 18;

    private OnePage() {}

    /** Takes the path of the module, and then that of the page to write. */
    public static void main(String[] args) throws IOException {
        String page = withEnglish(resource("page/page.html"))
                .replace("{{style}}", resource("page/page.css"))
                .replace("{{start}}", resource("page/start.js"))
                .replace("{{runtime}}", resource("org/teavm/backend/wasm/wasm-gc-runtime.min.js"))
                .replace("{{module}}", packed(Path.of(args[0])));
        Files.writeString(Path.of(args[1]), page);
    }

    /** Fills in the texts that must show before the game runs, such as <code>{{PAGE_NO_SCRIPT}}</code>. */
    private static String withEnglish(String html) {
        return Pattern.compile("\\{\\{([A-Z_]+)}}").matcher(html).replaceAll(key -> {
            String text = Language.ENGLISH.text(Text.valueOf(key.group(1)).ordinal());
            return Matcher.quoteReplacement(
                    text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;"));
        });
    }

    // Base64 hides repeats from a server's compression, so the module is compressed first.
    private static String packed(Path module) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Zopfli writes ordinary gzip, some percent smaller than zlib's.
        new Zopfli(ZOPFLI_BLOCK_BYTES)
                .compress(new Options(OutputFormat.GZIP, BlockSplitting.FIRST, 2), Files.readAllBytes(module), bytes);
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(OnePage.class.getResourceAsStream("/" + name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
