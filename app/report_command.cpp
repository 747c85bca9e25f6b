#include "commands.h"

namespace app {

Command reportCommand() {
    return {"report", {}, Needs::Nothing, [](Options&) {}, []() -> Outcome<> { return badUsage({}); }};
}

} // namespace app
