package deadwater.gui.pane;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Targets.Click;
import deadwater.view.model.MenuItem;
import deadwater.view.model.MenuModel;
import deadwater.view.model.Request;

/** A menu as a column of buttons. Each has the icon that the LEDs show for it. */
final class MenuList {
    private static final int TOP = 64;
    private static final int BOTTOM_MARGIN = 18;
    private static final int WIDTH = 400;
    private static final int TALLEST_ROW = 62;
    private static final int GAP = 7;

    private MenuList() {}

    static void draw(Sheet sheet, MenuModel menu) {
        sheet.heading(menu.title(), KeyAction.B);
        int count = menu.items().size();
        double room = sheet.height() - TOP - BOTTOM_MARGIN;
        double pitch = Math.min(TALLEST_ROW, room / count);
        double top = TOP + (room - pitch * count) / 2;
        for (int i = 0; i < count; i++) {
            MenuItem item = menu.items().get(i);
            Box row = sheet.centred(top + i * pitch, WIDTH, pitch - GAP);
            Colour ink = sheet.button(row, i == menu.chosen(), new Click.Ask(new Request.ChooseItem(i)));
            sheet.icon(item.icon(), row.left() + 38, row.centreY(), row.height() * 0.6, ink);
            sheet.pen().text(item.label(), 21, ink).within(WIDTH - 96).from(row.left() + 76, row.centreY() + 7.5);
        }
    }
}
