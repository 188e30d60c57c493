// The pocket app's entry: the server's page, with Python on this device.
import "./start";
import "../main";
