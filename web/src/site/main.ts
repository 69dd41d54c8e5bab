// The static site's page: the ordinary client, with a worker in the server's place.
import "./install";
import "./language";
import "../main";
