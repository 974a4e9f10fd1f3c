package deadwater.card;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RichTextTest {
    @Test
    void readsTheFormOfTextEdit() {
        String rtf = """
                {\\rtf1\\ansi\\ansicpg1252\\cocoartf2761
                \\cocoatextscaling0\\cocoaplatform0{\\fonttbl\\f0\\fswiss\\fcharset0 Helvetica;}
                {\\colortbl;\\red255\\green255\\blue255;}
                {\\*\\expandedcolortbl;;}
                \\paperw11900\\paperh16840\\margl1440\\margr1440\\vieww11520\\viewh8400\\viewkind0
                \\pard\\tx566\\pardirnatural\\partightenfactor0

                \\f0\\fs24 \\cf0 build = oled-hat\\
                \\
                playlist = \\'c9t\\'e9, \\uc0\\u28023 \\u8232 kiosk = \\b yes}""";

        assertThat(RichText.plain(rtf, ISO_8859_1)).isEqualTo("build = oled-hat\n\nplaylist = Été, 海\nkiosk = yes");
    }

    @Test
    void readsTheFormOfWordPad() {
        String rtf = """
                {\\rtf1\\ansi\\deff0{\\fonttbl{\\f0\\fnil Calibri;}{\\f1 Arial;}}\r
                {\\*\\generator Riched20 10.0.19041}\\viewkind4\\uc1 \r
                \\pard\\sa200\\f0\\fs22\\lang9 build\\tab = \\ldblquote desk\\_strip\\rdblquote\\par\r
                # \\{C:\\\\\\} {\\i\\u-28711?}\\par\r
                }\r
                \s""";

        assertThat(RichText.plain(rtf, ISO_8859_1)).isEqualTo("build = \"desk-strip\"\n# {C:\\} 这\n");
    }
}
