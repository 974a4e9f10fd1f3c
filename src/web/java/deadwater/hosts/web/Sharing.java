package deadwater.hosts.web;

import deadwater.base.BadInput;
import deadwater.base.text.Text;
import deadwater.game.model.OnShow;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Shares the link of what is on show: by a phone's own share sheet, and otherwise by the clipboard. */
record Sharing(Address address, Supplier<@Nullable OnShow> onShow, Clipboard clipboard, Messages messages) {
    void shareLevel() {
        OnShow level = onShow.get();
        share("", level, level == null ? Text.TOOLBAR_COPIED_GAME.get() : Text.TOOLBAR_COPIED.with(level.title()));
    }

    void shareResult(String result) {
        share(result, onShow.get(), Text.TOOLBAR_COPIED_RESULT.get());
    }

    private void share(String result, @Nullable OnShow level, String copied) {
        String link;
        try {
            link = address.forSharing() + (level == null ? "" : level.link().fragment());
        } catch (BadInput flaw) {
            messages.complain(Text.TOOLBAR_CANNOT_SHARE.with(String.valueOf(flaw.getMessage())));
            return;
        }
        // One text, since some apps drop a message that comes beside a link.
        String text = result.isEmpty() ? link : result + "\n" + link;
        String news = address.isOnASite() ? copied : copied + " " + Text.TOOLBAR_NO_SITE.get();
        Runnable copy = () -> clipboard.copy(text, () -> messages.tell(news));
        if (address.isOnASite() && ShareSheet.exists()) {
            ShareSheet.open(result.isEmpty() ? "url" : "text", text, refusal -> copy.run());
        } else {
            copy.run();
        }
    }

    private static final class ShareSheet {
        // Some desktops have one too, but without a way to copy.
        @JSBody(script = "return !!navigator.share && matchMedia('(pointer: coarse)').matches;")
        static native boolean exists();

        /** Closing the sheet is no refusal, and nor is a second tap while it opens. */
        @JSBody(
                params = {"field", "text", "refused"},
                script = """
            var data = {};
            data[field] = text;
            navigator.share(data).then(null, function (error) {
              if (error.name !== 'AbortError' && error.name !== 'InvalidStateError') refused(error);
            });""")
        static native void open(String field, String text, Dom.Callback<JSObject> refused);
    }
}
