// A worker that answers after so many milliseconds.

import { serve } from "./workers.js";

serve(delay => new Promise(resolve => setTimeout(resolve, delay, true)));
