#include "support/drop.hpp"

#include <X11/Xlib.h>

namespace tests {

void dropFile(const std::string& display, const std::string& file) {
    const std::unique_ptr<Display, int (*)(Display*)> owned(XOpenDisplay(display.c_str()), XCloseDisplay);
    Display* server = owned.get();
    const auto atom = [&](const char* name) { return XInternAtom(server, name, False); };
    Window target = 0;
    int ignored = 0;
    XGetInputFocus(server, &target, &ignored);
    const Window source = XCreateSimpleWindow(server, DefaultRootWindow(server), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(server, atom("XdndSelection"), source, CurrentTime);

    const auto send = [&](const char* type, const std::array<unsigned long, 5>& data) {
        XEvent event{.xclient = {ClientMessage, 0, True, server, target, atom(type), 32, {}}};
        std::ranges::copy(data, event.xclient.data.l);
        XSendEvent(server, target, False, NoEventMask, &event);
    };
    send("XdndEnter", {source, 5UL << 24U, atom("text/uri-list")});
    send("XdndPosition", {source, 0, 0, CurrentTime, atom("XdndActionCopy")});
    send("XdndDrop", {source, 0, CurrentTime});

    XEvent event{};
    while (event.type != SelectionRequest) XNextEvent(server, &event);
    const XSelectionRequestEvent asked = event.xselectionrequest;
    std::string uri = "file://";
    for (const unsigned char letter : file) uri += letter == '/' ? "/" : fmt::format("%{:02X}", letter);
    uri += "\r\n";
    XChangeProperty(server, asked.requestor, asked.property, asked.target, 8, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(uri.data()), static_cast<int>(uri.size()));
    event.xselection = {SelectionNotify, 0,         True, server, asked.requestor, asked.selection, asked.target,
                        asked.property,  asked.time};
    XSendEvent(server, asked.requestor, False, NoEventMask, &event);
    while (event.type != ClientMessage || event.xclient.message_type != atom("XdndFinished"))
        XNextEvent(server, &event);
}

}  // namespace tests
